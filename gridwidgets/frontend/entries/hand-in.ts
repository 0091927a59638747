/** All of a learner's work in one place: to go on with, download, restore, or put aside. */

import { bar, button, changeDetector, drawerButton, field, fill, h, primary, write } from "../dom";
import type { DownloadScene, HandInMoves, HandInScene } from "../scenes";
import { Shelf } from "../shelf";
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
  const shelf = new Shelf(shell);
  const owner = h("p");
  const lastName = h("input", { type: "text", maxlength: 200, autocomplete: "off" });
  const lastNameField = field("Whose work is here now?", lastName);
  const afresh = button("Start afresh", () => {
    link.send("start_afresh", { name: lastName.value, next_name: name.value });
    if (name.value.trim() === (link.scene.owner || lastName.value.trim())) name.value = "";
    lastName.value = "";
  });
  const shared = h(
    "div.gp-drawer",
    {},
    h("p", {}, "Starting afresh puts the work that is here aside. Nothing is deleted."),
    owner,
    bar(lastNameField, afresh),
    putAside,
  );
  const told = h("p.gp-banner");
  const lines = h("pre");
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
      shelf.opener,
      button("Restore from a file", () => picker.click()),
      drawerButton("Shared computer", shared),
      picker,
    ),
    shelf.drawer,
    shared,
    told,
    lines,
  );

  return (scene) => {
    nameField.hidden = Boolean(scene.name);
    lastNameField.hidden = Boolean(scene.owner);
    write(owner, scene.owner && `The work here belongs to ${scene.owner}.`);
    write(told, scene.told);
    write(lines, scene.lines.join("\n"));
    shelf.show(scene.shelf);
    if (isNews(scene.told) && scene.told) shell.say(scene.told);
    if (isNewList(scene.putAside)) fill(putAside, ...scene.putAside.map(bringBack));
    newest = scene.download?.number ?? newest;
    if (scene.download && wantedAfter !== null && newest > wantedAfter) {
      wantedAfter = null;
      download(scene.download);
    }
  };
});
