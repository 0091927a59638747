/** One square's button: what it shows, and what a screen reader calls it. */

import { fill, h, set } from "../dom";
import type { BoardScene } from "../scenes";
import { type Accent, HIDDEN, isNumber, MINE, nameOf, SAFE } from "./geometry";
import type { Decor, Light } from "./overlay";

export type Skin = "proof" | "sudomine" | "sunflowers";

const MINEFIELD = { mine: "mine", safe: "safe", hidden: "hidden" };
const WORDS: Record<Skin, typeof MINEFIELD> = {
  proof: MINEFIELD,
  sudomine: { mine: "mine", safe: "clear", hidden: "blank" },
  sunflowers: { mine: "flower", safe: "empty", hidden: "blank" },
};
const LIGHTS: Record<Light, string> = {
  goal: "",
  scope: "in play",
  premise: "premise",
  claim: "conclusion",
  fault: "look here",
};

export function describe(board: BoardScene, index: number, skin: Skin, decor: Decor = {}): string {
  const words = WORDS[skin];
  const name = nameOf(board, index);
  const cell = board.cells.charAt(index);
  const accents: Record<Accent, string> = {
    flag: "flagged as a hunch",
    "maybe-mine": `perhaps ${words.mine}`,
    "maybe-safe": `perhaps ${words.safe}`,
    locked: "locked",
    wilted: "a flower wilted here",
    faded: "ready to fill in",
    finished: "finished",
  };
  const accent = board.accents[name];
  const parts = [
    name,
    { [HIDDEN]: words.hidden, [MINE]: words.mine, [SAFE]: words.safe }[cell] ?? `number ${cell}`,
    accent && accents[accent],
    decor.goal && "goal",
    decor.lit && LIGHTS[decor.lit],
    decor.ghost !== undefined && `imagined ${decor.ghost ? words.mine : words.safe}`,
    decor.label,
  ];
  return parts.filter(Boolean).join(", ");
}

export function dress(
  button: HTMLElement,
  board: BoardScene,
  index: number,
  skin: Skin,
  decor: Decor = {},
): void {
  const name = nameOf(board, index);
  const cell = board.cells.charAt(index);
  const accent = board.accents[name];
  const unmarked = cell === HIDDEN || isNumber(board.start.charAt(index));
  set(button, {
    "data-square": name,
    "data-mark": unmarked ? "none" : cell === MINE ? "mine" : "safe",
    "data-number": isNumber(cell) ? cell : undefined,
    "data-accent": accent,
    "data-laden": Boolean(accent) || Object.keys(decor).length > 0,
    "data-lit": decor.lit,
    "data-goal": decor.goal,
    "data-ghost": decor.ghost === undefined ? undefined : decor.ghost ? "mine" : "safe",
    "aria-label": describe(board, index, skin, decor),
  });
  const tint = decor.tint && h("i.gp-tint");
  if (tint) tint.style.backgroundColor = decor.tint ?? "";
  fill(
    button,
    tint,
    isNumber(cell) && cell,
    accent && h("i.gp-accent"),
    decor.goal && h("i.gp-goal"),
    decor.ghost !== undefined && h("i.gp-ghost"),
    decor.label && h("small.gp-label", {}, decor.label),
  );
}
