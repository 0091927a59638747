import { expect, test } from "vitest";
import {
  cellAt,
  clamp,
  columnName,
  contains,
  indexOf,
  isNumber,
  nameOf,
  placeOf,
  withCells,
} from "../../gridwidgets/frontend/board/geometry";

const SMALL = { width: 3, height: 2 };

test("columns are named as in a spreadsheet", () => {
  expect([0, 25, 26, 51, 52, 511].map(columnName)).toEqual(["A", "Z", "AA", "AZ", "BA", "SR"]);
});

test("squares run row after row", () => {
  expect([0, 1, 2, 3, 4, 5].map((index) => nameOf(SMALL, index)).join(" ")).toBe("A1 B1 C1 A2 B2 C2");
  expect(placeOf(SMALL, 5)).toEqual([2, 1]);
});

test("on the widest board, every name leads back to its square", () => {
  const size = { width: 512, height: 11 };
  const indexes = Array.from({ length: size.width * size.height }, (_, index) => index);
  expect(indexes.map((index) => indexOf(size, nameOf(size, index)))).toEqual(indexes);
});

test.each(["D1", "A3", "A0", "AA1", "a1", "A", "1", "", " A1", "A1=2", "row 1", "total"])(
  "“%s” is not a square of a 3×2 board",
  (name) => {
    expect(indexOf(SMALL, name)).toBe(-1);
  },
);

test("only 0 to 8 are numbers", () => {
  expect([..."-*./0189", ""].filter(isNumber)).toEqual(["0", "1", "8"]);
});

test("a cell is read by name, and there is none off the board", () => {
  const board = { ...SMALL, cells: ".*-121" };
  expect(["B1", "B2", "D1"].map((name) => cellAt(board, name))).toEqual(["*", "2", ""]);
});

test("the last change to a square wins, and one off the board does nothing", () => {
  const changes = [
    ["A1", "*"],
    ["C1", "*"],
    ["A1", "-"],
    ["D1", "*"],
  ];
  expect(withCells(SMALL, "...121", changes.values())).toBe("-.*121");
  expect(withCells(SMALL, "...121", [])).toBe("...121");
});

test("clamp keeps a value in range, and the least wins if the range is empty", () => {
  expect([-1, 2, 9].map((value) => clamp(value, 0, 5))).toEqual([0, 2, 5]);
  expect(clamp(3, 5, 0)).toBe(5);
});

test.each([
  ["left", 0],
  ["top", 1],
  ["right", 6],
  ["bottom", 7],
])("a block holds itself, but not one that sticks out at the %s", (side, value) => {
  const block = { left: 1, top: 2, right: 5, bottom: 6 };
  const larger = { ...block, [side]: value };
  expect([contains(block, block), contains(larger, block), contains(block, larger)]).toEqual([
    true,
    true,
    false,
  ]);
});
