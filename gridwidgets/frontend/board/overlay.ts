/** What is drawn over a board without being part of the position. */

import { h, svg } from "../dom";
import type { Outline, Overlay } from "../scenes";
import { indexOf, placeOf, type Size } from "./geometry";

export type Light = NonNullable<Overlay["lit"]>[string];

/** All that the overlays say about one square. */
export interface Decor {
  lit?: Light;
  goal?: boolean;
  ghost?: boolean;
  label?: string;
  tint?: string;
}

export function lighting(names: Iterable<string>, light: Light): Record<string, Light> {
  return Object.fromEntries([...names].map((name) => [name, light]));
}

/** Later layers win. A goal stays marked under any other light. */
export function mergeLayers(layers: Iterable<Overlay>): Map<string, Decor> {
  const merged = new Map<string, Decor>();
  const add = <Value>(values: Record<string, Value> | undefined, decor: (value: Value) => Decor): void => {
    for (const [name, value] of Object.entries(values ?? {})) {
      merged.set(name, { ...merged.get(name), ...decor(value) });
    }
  };
  for (const layer of layers) {
    add(layer.lit, (lit) => (lit === "goal" ? { goal: true } : { lit }));
    add(layer.ghosts, (ghost) => ({ ghost }));
    add(layer.labels, (label) => ({ label: String(label) }));
    add(layer.tints, (tint) => ({ tint }));
  }
  return merged;
}

/** An outline round each region, in units of squares, with its label at the first square. */
export function drawRegions(size: Size, regions: Outline[]): Element[] {
  return regions.flatMap(({ squares, label, colour }) => {
    const indexes = squares.map((name) => indexOf(size, name)).filter((index) => index >= 0);
    if (!indexes.length) return [];
    const path = svg("path", { d: outline(indexes.map((index) => placeOf(size, index))) });
    const picture = svg("svg", { viewBox: `0 0 ${size.width} ${size.height}`, "aria-hidden": true }, path);
    const tag = h("span.gp-region-label", {}, label);
    const first = indexes.reduce((a, b) => Math.min(a, b));
    const [x, y] = placeOf(size, first);
    tag.style.left = `calc(${x} * var(--pitch))`;
    tag.style.top = `calc(${y} * var(--pitch))`;
    for (const part of [picture, tag]) if (colour) part.style.setProperty("--region", colour);
    return label ? [picture, tag] : [picture];
  });
}

function outline(places: [number, number][]): string {
  const inside = new Set(places.map(String));
  const edge = (x: number, y: number, stroke: string): string => (inside.has(`${x},${y}`) ? "" : stroke);
  return places
    .map(
      ([x, y]) =>
        edge(x, y - 1, `M${x} ${y}h1`) +
        edge(x, y + 1, `M${x} ${y + 1}h1`) +
        edge(x - 1, y, `M${x} ${y}v1`) +
        edge(x + 1, y, `M${x + 1} ${y}v1`),
    )
    .join("");
}
