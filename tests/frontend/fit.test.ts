import { afterEach, expect, test, vi } from "vitest";
import { fitPitch } from "../../gridwidgets/frontend/board/fit";

const MARGINS = 40;
/** The card's padding and border on both sides, the margins, and a pixel for rounding. */
const TAKEN = 2 * (12 + 1) + MARGINS + 1;

/** Fit a square board where `room` pixels are left across for its squares. */
function fit(side: number, room: number, { rem = 16, tall = 5000, isFullScreen = false, ...options } = {}) {
  const card = { paddingLeft: "12px", borderLeftWidth: "1px" };
  vi.stubGlobal("document", { documentElement: { style: { fontSize: `${rem}px` } } });
  vi.stubGlobal("getComputedStyle", (element) => element.style);
  vi.stubGlobal("innerHeight", tall);
  // A card is only as wide as its contents, until it fills the screen.
  const root = { style: card, clientWidth: isFullScreen ? room + TAKEN : 0 };
  const host = { clientWidth: isFullScreen ? 0 : room + TAKEN };
  return fitPitch({ width: side, height: side }, { root, host, isFullScreen }, MARGINS, options);
}

afterEach(() => vi.unstubAllGlobals());

test("squares share the room across", () => {
  expect(fit(10, 400)).toEqual({ fitted: 40, isCramped: false });
  expect(fit(10, 300)).toEqual({ fitted: 30, isCramped: true });
});

test("a short window limits them, and less so in full screen", () => {
  expect(fit(10, 2000, { tall: 500 }).fitted).toBe(32);
  expect(fit(10, 2000, { tall: 500, isFullScreen: true }).fitted).toBe(36);
});

test("they stop growing, later on a small board and in full screen", () => {
  expect(fit(10, 2000).fitted).toBe(44);
  expect(fit(7, 2000).fitted).toBe(56);
  expect(fit(10, 2000, { isFullScreen: true }).fitted).toBe(110);
});

test("they squeeze a little to spare scrolling, and keep their least size if that is not enough", () => {
  expect(fit(10, 210).fitted).toBe(21);
  expect(fit(10, 200).fitted).toBe(24);
  expect(fit(10, 400, { tall: 100 }).fitted).toBe(24);
});

test("room is left beside the board only while the squares stay comfortable", () => {
  expect(fit(10, 480, { beside: 10 }).fitted).toBe(32);
  expect(fit(10, 420, { beside: 10 }).fitted).toBe(42);
});

test("the limits follow the reader's font size, and a widget can set its own", () => {
  expect([100, 2000].map((room) => fit(10, room, { rem: 32 }).fitted)).toEqual([48, 88]);
  expect([100, 2000].map((room) => fit(10, room, { pitch: [1, 2] }).fitted)).toEqual([16, 32]);
});
