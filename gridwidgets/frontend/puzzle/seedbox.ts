/** Choosing a Sunflowers puzzle: tier, size, tuning sliders, number, and the two dailies. */

import { bar, button, changeDetector, choice, drawerButton, field, fill, form, h, primary } from "../dom";
import type { SunflowersMoves, SunflowersScene } from "../scenes";
import type { Shell } from "../shell";

const MOST_STEPS = 12;

export function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export class SeedBox {
  readonly drawer = h("div.gp-drawer");
  readonly controls: HTMLElement[];
  private readonly size = h("select");
  private readonly sliders = h("div", { role: "group", "aria-label": "Least steps of each rule" });
  private readonly tiers;
  private minimums: Record<string, number> | undefined;
  private tier = "";
  private readonly isNewRound = changeDetector();

  constructor(private readonly shell: Shell<SunflowersScene, SunflowersMoves>) {
    const { link } = shell;
    const tiers = Object.keys(link.scene.minimums).map((tier) => [tier, capital(tier)] as const);
    this.tiers = choice("Tier", tiers, (tier) => {
      if (tier !== link.scene.tier || link.scene.label || link.scene.status !== "playing")
        link.sendAlways("deal", { tier, size: Number(this.size.value), resume: true });
    });
    this.size.append(...link.scene.sizes.map((size) => h("option", { value: size }, `${size}×${size}`)));
    this.size.value = "10";
    const number = h("input", { type: "number", min: 1, required: true });
    this.drawer.append(
      form(
        "gp-bar",
        () => link.sendAlways("open_number", { number: number.valueAsNumber }),
        button("Daily Puzzle", () => link.sendAlways("deal", { tier: "daily" })),
        button("Daily Master", () => link.sendAlways("deal", { tier: "daily-master" })),
        h("span.gp-spacer"),
        field("Puzzle ID", number),
        h("button.gp-button", { type: "submit" }, "Open"),
      ),
      this.sliders,
      bar(field("Size", this.size), primary(button("Deal", () => this.deal()))),
    );
    this.controls = [this.tiers.element, button("New", () => this.deal()), drawerButton("More", this.drawer)];
  }

  deal(): void {
    this.shell.link.sendAlways("deal", {
      tier: this.tier,
      size: Number(this.size.value),
      minimums: this.minimums,
    });
  }

  show(scene: SunflowersScene): void {
    if (!this.isNewRound(this.shell.link.scene.link.round)) return;
    // A numbered puzzle is not its tier's game, so that button stays free to lead back.
    this.tiers.show(scene.label ? undefined : scene.tier);
    if (!scene.label && scene.sizes.includes(scene.board.width)) this.size.value = String(scene.board.width);
    const tier = scene.tier in scene.minimums ? scene.tier : "easy";
    if (tier !== this.tier) this.buildSliders(scene.minimums[tier] ?? {});
    this.tier = tier;
  }

  private buildSliders(usual: Record<string, number>): void {
    this.minimums = undefined;
    const sliders = Object.entries(usual).map(([rule, least]) => {
      const input = h("input", { type: "range", min: 0, max: MOST_STEPS, value: least });
      const shown = h("span", { "aria-hidden": true }, String(least));
      input.addEventListener("input", () => {
        this.minimums = { ...usual, ...this.minimums, [rule]: input.valueAsNumber };
        shown.textContent = input.value;
      });
      return h("label.gp-slider", {}, `${rule} steps`, input, shown);
    });
    const caption = sliders.length
      ? "Deal a puzzle that needs at least:"
      : "From Medium up, sliders here tune the puzzle.";
    fill(this.sliders, h("p.gp-help", {}, caption), ...sliders);
  }
}
