/** Shows the guest of a HostPresenter below its host, by running the guest's own bundle on a stand-in model. */

import type { AnyModel } from "@anywidget/types";
import { h } from "./dom";
import type { Shell } from "./shell";

type GuestView = { guest?: number; code: string; style: string };
type GuestState = { guest?: number } & Record<string, unknown>;
type Hook = (context: { model: unknown; el: HTMLElement; signal: AbortSignal }) => void;

export function showGuests(shell: Shell): void {
  let visit = new AbortController();
  shell.signal.addEventListener("abort", () => visit.abort());
  shell.watch<GuestView>("_guest_view", async ({ guest, code, style }) => {
    visit.abort();
    if (guest === undefined) return;
    visit = new AbortController();
    const { signal } = visit;
    const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    const widget: { initialize: Hook; render: Hook } = (await import(url)).default();
    URL.revokeObjectURL(url);
    if (signal.aborted) return;
    const el = h("div.gp-guest", {}, h("style", {}, style));
    signal.addEventListener("abort", () => el.remove());
    const context = { model: standIn(shell.link.model, guest, signal), el, signal };
    const wasAskedFor = shell.root.matches(":focus-within");
    shell.host.append(el);
    widget.initialize(context);
    widget.render(context);
    if (wasAskedFor) el.querySelector<HTMLElement>(".gp")?.focus();
  });
}

function standIn(host: AnyModel, guest: number, signal: AbortSignal): object {
  const events = new EventTarget();
  let state: GuestState = host.get("_guest_state");
  const listen = (name: string, handler: () => void): void => {
    host.on(name, handler);
    signal.addEventListener("abort", () => host.off(name, handler));
  };
  listen("comm_live_update", () => events.dispatchEvent(new Event("comm_live_update")));
  listen("change:_guest_state", () => {
    const news: GuestState = host.get("_guest_state");
    if (news.guest !== guest) return;
    const changed = Object.keys(news).filter(
      (name) => JSON.stringify(news[name]) !== JSON.stringify(state[name]),
    );
    state = { ...state, ...Object.fromEntries(changed.map((name) => [name, news[name]])) };
    for (const name of changed) events.dispatchEvent(new Event(`change:${name}`));
  });
  return {
    get: (name: string) => state[name],
    set: () => {},
    on: (name: string, handler: () => void) => events.addEventListener(name, handler),
    off: (name: string, handler: () => void) => events.removeEventListener(name, handler),
    send: (batch: object) => host.send({ ...batch, guest }),
  };
}
