/** A step being built by pointing. It writes the same line that a learner would type. */

import { lighting } from "../board/overlay";
import type { Overlay, RuleScene } from "../scenes";

/** What a button of the composer stands for: a rule, or `suppose`, `otherwise` or `contradiction`. */
export type Chip = Pick<RuleScene, "name" | "gist"> & Partial<RuleScene>;

export class Draft {
  /** True for a mine. */
  readonly claims = new Map<string, boolean>();
  /** Each fact, with how it is cited: `B2` as `B2=1`. */
  readonly premises = new Map<string, string>();
  rule: Chip | undefined;
  /** If set, such as `fact p`, the step names what is left over instead of claiming squares. */
  derives = "";

  /** A tap cycles a square: the first claim, the other, none. */
  claim(square: string, first: boolean): void {
    const now = this.claims.get(square);
    if (now === !first) this.claims.delete(square);
    else this.claims.set(square, now === undefined ? first : !first);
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
