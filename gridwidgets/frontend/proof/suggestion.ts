/** "Is this your step?": the strict text that a sentence points to, to confirm or to alter. */

import { bar, button, type Child, h, primary } from "../dom";
import type { LineScene } from "../scenes";

export const BLANK = "___";

/** Whether the line has a suggestion with no blank in it. */
export function canConfirm(line: LineScene | undefined): boolean {
  const suggestion = line?.problem?.suggestion;
  return Boolean(suggestion && !suggestion.includes(BLANK));
}

/** A line's text, and its unchecked remark. */
export function withoutRemark(typed: string): [string, string] {
  const at = typed.indexOf("#");
  return at > 0 ? [typed.slice(0, at).trim(), typed.slice(at + 1).trim()] : [typed, ""];
}

/** Put text in a box, with its first blank ready to be typed over. */
export function offerIn(box: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  box.value = text;
  box.focus();
  const blank = text.indexOf(BLANK);
  if (blank >= 0) box.setSelectionRange(blank, blank + BLANK.length);
}

export function suggestionBox(line: LineScene, confirm: () => void, alter: () => void): Child {
  const suggestion = line.problem?.suggestion;
  if (!suggestion) return undefined;
  const buttons = canConfirm(line)
    ? [primary(button("Yes", confirm, { "aria-label": "Yes, this is my step" })), button("Change it", alter)]
    : [primary(button("Fill it in", alter))];
  return h("div.gp-suggestion", {}, h("code", {}, suggestion), bar(...buttons));
}
