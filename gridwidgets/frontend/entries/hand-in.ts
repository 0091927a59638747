/** One button that downloads a learner's work, and the ways to bring work back. */

import { bar, button, changeDetector, drawerButton, field, fill, h, primary, write } from "../dom";
import type { DownloadScene, HandInMoves, HandInScene } from "../scenes";
import { defineWidget } from "../shell";
import "../styles/hand-in.css";

function download({ name, text }: DownloadScene): void {
  const url = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export default defineWidget<HandInScene, HandInMoves>("Hand in", (shell) => {
  const { link } = shell;
  // Only the view whose button was pressed downloads, and only a file made since.
  let wantedAfter: number | null = null;
  let newest = 0;
  const [isNews, isNewList] = [changeDetector(), changeDetector()];

  const name = h("input", { type: "text", maxlength: 200, autocomplete: "off" });
  const nameField = field("Your name", name);
  const handIn = button("Hand in", () => {
    wantedAfter = newest;
    link.send("pack", { name: name.value });
  });

  const picker = h("input", { type: "file", accept: ".json", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    // Python refuses what is too large. One byte over the limit is enough to tell it.
    if (file) link.send("restore", { text: await file.slice(0, link.scene.maxBytes + 1).text() });
    picker.value = "";
  });

  const bringBack = (stem: string): HTMLElement =>
    button(`Bring back ${stem}`, () => link.send("bring_back", { stem }));
  const putAside = bar();
  const shared = h(
    "div.gp-drawer",
    {},
    h("p", {}, "Starting afresh puts the work that is here aside. Nothing is deleted."),
    bar(button("Start afresh", () => link.send("start_afresh", { name: name.value }))),
    putAside,
  );
  const told = h("p.gp-banner");
  shell.body.classList.add("gp-hand-in");
  shell.body.append(
    h("p.gp-title", {}, "Hand in your work"),
    h(
      "p.gp-help",
      {},
      "You get one small file. It holds your answers, the lines that were refused, and how many hints you used.",
    ),
    bar(
      nameField,
      primary(handIn),
      button("Restore from a file", () => picker.click()),
      drawerButton("Shared computer", shared),
      picker,
    ),
    shared,
    told,
  );

  return (scene) => {
    nameField.hidden = Boolean(scene.name);
    write(told, scene.told);
    if (isNews(scene.told) && scene.told) shell.say(scene.told);
    if (isNewList(scene.putAside)) fill(putAside, ...scene.putAside.map(bringBack));
    newest = scene.download?.number ?? newest;
    if (scene.download && wantedAfter !== null && newest > wantedAfter) {
      wantedAfter = null;
      download(scene.download);
    }
  };
});
