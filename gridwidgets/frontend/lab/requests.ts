/** All the code that opening a notebook runs. None of it comes from the notebook. */

import type { KernelMessage } from "@jupyterlab/services";
import type { Component } from "./metadata";

type Request = KernelMessage.IExecuteRequestMsg["content"];

/** The notebook's folder is off the path meanwhile, so a lessons.py that came with it is not imported. */
function request(statement: string): Request {
  const program = `import os, sys
path = sys.path[:]
sys.path[:] = [place for place in path if place not in ("", ".", os.getcwd())]
try:
    ${statement}
finally:
    sys.path[:] = path`;
  // With a namespace of its own, so that the learner's gains no names.
  const code = `exec(${JSON.stringify(program)}, {})`;
  return { code, store_history: false, stop_on_error: false, allow_stdin: false };
}

export const IMPORTS = request("import lessons.notebook, lessons.exercises.files");

export function showing(component: Component): Request {
  // Hex digits cannot end the string that holds them.
  const bytes = new TextEncoder().encode(JSON.stringify(component));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return request(`from lessons.notebook import show_encoded; show_encoded("${hex}")`);
}
