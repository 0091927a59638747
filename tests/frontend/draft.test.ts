import { expect, test } from "vitest";
import { Draft } from "../../gridwidgets/frontend/proof/draft";

interface Taps {
  rule?: string;
  safe?: string[];
  mines?: string[];
  cites?: string[];
  derives?: string;
}

const SHAPES: Record<string, object> = {
  count: { premises: null },
  "what-if": { closes: true },
  "either-way": { closes: true },
};

/** The only place here that knows how a Draft is made and given its rule. `B2=1` cites B2, written so. */
function draft({ rule = "", safe = [], mines = [], cites = [], derives = "" }: Taps = {}): Draft {
  const made = Object.assign(new Draft(), { rule: { name: rule, gist: "", ...SHAPES[rule] }, derives });
  for (const square of mines) made.claim(square, true);
  for (const square of safe) made.claim(square, false);
  for (const written of cites) made.cite(written.split("=")[0], written);
  return made;
}

const CHIPS = [
  "done",
  "subset",
  "overlap",
  "count",
  "suppose",
  "otherwise",
  "contradiction",
  "what-if",
  "either-way",
].map((name) => ({ name, gist: "", ...SHAPES[name] }));

test.each<[string, Taps]>([
  ["", {}],
  ["A1 safe", { safe: ["A1"] }],
  ["by done", { rule: "done" }],
  ["by A2=1", { cites: ["A2=1"] }],
  ["C1, A1 safe by done B2=0", { rule: "done", safe: ["C1", "A1"], cites: ["B2=0"] }],
  ["C1 mine by subset B2=2, A2=1", { rule: "subset", mines: ["C1"], cites: ["B2=2", "A2=1"] }],
  [
    "A1 safe, D1 mine by overlap B2=1, C2=2",
    { rule: "overlap", mines: ["D1"], safe: ["A1"], cites: ["B2=1", "C2=2"] },
  ],
  ["A1 safe by count B2=1", { rule: "count", safe: ["A1"], cites: ["B2=1"] }],
  ["A1 safe by count B2=1, E2=1 in total", { rule: "count", safe: ["A1"], cites: ["B2=1", "E2=1", "total"] }],
  [
    "fact p by subset A2=1, B2=2",
    { rule: "subset", derives: "fact p", safe: ["A1"], cites: ["A2=1", "B2=2"] },
  ],
  ["suppose B1 mine", { rule: "suppose", mines: ["B1"], cites: ["A2=1"] }],
  ["otherwise B1 safe", { rule: "otherwise", safe: ["B1"] }],
  ["otherwise", { rule: "otherwise" }],
  ["contradiction at B2=2", { rule: "contradiction", safe: ["A1"], cites: ["B2=2"] }],
  ["so B1 safe by what-if", { rule: "what-if", safe: ["B1"], cites: ["A2=1"] }],
  ["so A1, C1 mine by either-way", { rule: "either-way", mines: ["A1", "C1"] }],
])("pointing writes “%s”", (line, taps) => {
  expect(draft(taps).text).toBe(line);
  expect(Draft.of(line, CHIPS)?.text).toBe(line);
});

test.each([
  [false, ["A1 safe", "A1 mine", "", "A1 safe"]],
  [true, ["A1 mine", "A1 safe", "", "A1 mine"]],
])("taps cycle a square, with mine first: %s", (first, lines) => {
  const step = draft();
  for (const line of lines) {
    step.claim("A1", first);
    expect(step.text).toBe(line);
  }
});

test("a second tap takes a premise back, and a third puts it last", () => {
  const step = draft({ rule: "subset", cites: ["A2=1", "row 1"] });
  step.cite("A2", "A2=1");
  expect(step.text).toBe("by subset row 1");
  step.cite("A2");
  expect(step.text).toBe("by subset row 1, A2");
});

test("reading a count's line leaves its premises alone", () => {
  const step = draft({ rule: "count", cites: ["B2=1", "total"] });
  expect([step.text, step.text]).toEqual(["by count B2=1 in total", "by count B2=1 in total"]);
});

test("the board shows the claims as ghosts, and lights the premises", () => {
  expect(draft({ safe: ["A1"], mines: ["C1"], cites: ["B2=2", "row 1"] }).overlay).toEqual({
    lit: { A1: "claim", C1: "claim", B2: "premise", "row 1": "premise" },
    ghosts: { A1: false, C1: true },
  });
});

test.each([
  ["B1 mine by ___ A1", "B1 mine by A1"],
  ["B1 mine by subset A1, ___", "B1 mine by subset A1"],
  ["___ by done A2", "by done A2"],
  ["B1 is a mine as A1 is full", undefined],
  ["B1 safe by done A2 since A1 mine", undefined],
  ["suppose B1 mine\ncontradiction at A1", undefined],
  ["B1 safe by magic A2", undefined],
])("pointing takes up “%s” as “%s”", (text, line) => {
  expect(Draft.of(text, CHIPS)?.text).toBe(line);
});

test("Mine after a square is its value, and before one is the next one's", () => {
  const after = draft({ safe: ["A1"] });
  after.value(true);
  after.claim("B1", true);
  after.value(false);
  expect(after.text).toBe("B1 safe, A1 mine");

  const before = draft();
  before.value(false);
  before.claim("A1", false);
  before.value(true);
  before.claim("B1", true);
  expect(before.text).toBe("A1 safe, B1 mine");
});
