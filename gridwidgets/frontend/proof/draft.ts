/** A step being built by pointing. It writes the same line that a learner would type. */

import { lighting } from "../board/overlay";
import type { Overlay, RuleScene } from "../scenes";
import { BLANK } from "./suggestion";

/** What a button of the composer stands for: a rule, or `suppose`, `otherwise` or `contradiction`. */
export type Chip = Pick<RuleScene, "name" | "gist"> & Partial<RuleScene>;

const CLAIMS = /((?:[A-Z]+\d+|rest)(?:, (?:[A-Z]+\d+|rest))*) (safe|mine)/g;
const FACTS = /([A-Z]+\d+|row \d+|column [A-Z]+|total|fact \w+)(?:=\d+)?/g;

export class Draft {
  /** True for a mine. */
  readonly claims = new Map<string, boolean>();
  /** Each fact, with how it is cited: `B2` as `B2=1`. */
  readonly premises = new Map<string, string>();
  rule: Chip | undefined;
  /** If set, such as `fact p`, the step names what is left over instead of claiming squares. */
  derives = "";

  /** Squares whose value nobody has chosen yet. */
  private readonly unvalued = new Set<string>();
  private valueComesFirst = false;

  /** The step that a strict line spells, with any blank left open. Other text gives nothing. */
  static of(text: string, chips: Chip[]): Draft | undefined {
    const shape = /^(?:(suppose|otherwise|contradiction) ?(?:at )?|so )?(.*?)(?:(?:^| )by(?: |$)(.*))?$/;
    const [, frame, said = "", reason = ""] = shape.exec(text.replaceAll(BLANK, "").trim()) ?? [];
    const draft = new Draft();
    const [first = ""] = reason.trim().split(" ");
    draft.rule = chips.find((chip) => chip.name === (frame ?? first));
    const cited = frame === "contradiction" ? said : reason.replace(draft.rule?.name ?? "", "");
    draft.derives = /^fact \w+/.exec(frame ? "" : said)?.[0] ?? "";
    const claims = frame === "contradiction" || draft.derives ? "" : said;
    for (const [, squares = "", state] of claims.matchAll(CLAIMS))
      for (const square of squares.split(", ")) draft.claims.set(square, state === "mine");
    for (const [written, fact = ""] of cited.matchAll(FACTS)) draft.premises.set(fact, written);
    const left = `${claims.replace(CLAIMS, "")} ${cited.replace(FACTS, "")}`;
    const isWhole = !text.includes("\n") && /^(?:[ ,]|in)*$/.test(left) && (draft.rule || !frame);
    return isWhole ? draft : undefined;
  }

  /** A tap cycles a square: the first claim, the other, none. */
  claim(square: string, first: boolean): void {
    const now = this.claims.get(square);
    if (now === undefined && !this.valueComesFirst) this.unvalued.add(square);
    else this.unvalued.delete(square);
    if (now === !first) this.claims.delete(square);
    else this.claims.set(square, now === undefined ? first : !first);
  }

  /** Safe or Mine is pressed: after some squares it is their value, and before any it is the next ones'. */
  value(mine: boolean): void {
    this.valueComesFirst = !this.unvalued.size;
    for (const square of this.unvalued) this.claims.set(square, mine);
    this.unvalued.clear();
  }

  cite(fact: string, written = fact): void {
    if (!this.premises.delete(fact)) this.premises.set(fact, written);
  }

  get text(): string {
    const claims = [false, true]
      .map((mine) => {
        const squares = [...this.claims].filter(([, value]) => value === mine).map(([square]) => square);
        return squares.length ? `${squares.join(", ")} ${mine ? "mine" : "safe"}` : "";
      })
      .filter(Boolean)
      .join(", ");
    const cited = [...this.premises.values()];
    const { name: rule = "", closes, premises } = this.rule ?? {};
    if (rule === "suppose" || rule === "otherwise") return words(rule, claims);
    if (rule === "contradiction") return words("contradiction at", cited.join(", "));
    if (closes) return words("so", claims, "by", rule);
    const holder = premises === null && cited.length > 1 ? `in ${cited.pop()}` : "";
    return words(this.derives || claims, rule || cited.length ? "by" : "", rule, cited.join(", "), holder);
  }

  get overlay(): Overlay {
    return {
      lit: { ...lighting(this.claims.keys(), "claim"), ...lighting(this.premises.keys(), "premise") },
      ghosts: Object.fromEntries(this.claims),
    };
  }
}

function words(...parts: string[]): string {
  return parts.filter(Boolean).join(" ");
}
