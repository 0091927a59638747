import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Link } from "../../gridwidgets/frontend/link";
import type { NumberedMove } from "../../gridwidgets/frontend/scenes";

/** A link to a stand-in for Python, which says only what the test has it say. */
function connect(work = "") {
  const envelope = { received: {}, round: 0, changes: 0, notice: "", fault: "", work };
  const traits = { _scene: { link: envelope }, changes: 0 };
  const events = new EventTarget();
  const messages: { page: string; moves: NumberedMove[] }[] = [];
  const model = {
    get: (name: keyof typeof traits) => traits[name],
    on: (name: string, handler: () => void) => events.addEventListener(name, handler),
    send: (message) => messages.push(structuredClone(message)),
  };
  const view = new AbortController();
  const link = new Link(model, view.signal);
  const publish = (news: Partial<typeof envelope>) => {
    traits._scene = { link: { ...traits._scene.link, ...news } };
    events.dispatchEvent(new Event("change:_scene"));
  };
  return {
    link,
    messages,
    traits,
    publish,
    answer: (number: number, news = {}) => publish({ received: { [messages[0].page]: number }, ...news }),
    count: (changes: number) => {
      traits.changes = changes;
      events.dispatchEvent(new Event("change:changes"));
    },
    restart: () => events.dispatchEvent(new Event("comm_live_update")),
    close: () => view.abort(),
    sent: () => messages.map(({ moves }) => numbers(moves)),
  };
}

const numbers = (moves: NumberedMove[]) => moves.map((move) => move.number);
const pass = (milliseconds: number) => vi.advanceTimersByTime(milliseconds);
const [SLOW, FIRST_RESEND, A_LONG_TIME] = [100, 1600, 60_000];

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe("numbering", () => {
  test("each move goes out at once, alone, under the next number", () => {
    const { link, messages, answer } = connect();
    link.send("tap", { square: "A1" });
    answer(1);
    link.send("undo");
    link.send("undo");
    expect(messages.map(({ moves }) => moves)).toEqual([
      [{ number: 1, round: 0, name: "tap", args: { square: "A1" } }],
      [{ number: 2, round: 0, name: "undo", args: {} }],
      [{ number: 3, round: 0, name: "undo", args: {} }],
    ]);
  });

  test("an answer to another page acknowledges nothing here", () => {
    const [here, there] = [connect(), connect()];
    for (const { link } of [here, there]) link.send("undo");
    here.publish({ received: { [there.messages[0].page]: 1 } });
    expect(numbers(here.link.pending)).toEqual([1]);
  });
});

describe("acknowledgement", () => {
  test("views paint the moves that are still unanswered", () => {
    const { link, answer } = connect();
    for (const square of ["A1", "B1", "C1"]) link.send("tap", { square });
    link.send("undo");
    answer(1);
    expect(link.unanswered("tap")).toEqual([{ square: "B1" }, { square: "C1" }]);
    answer(4);
    expect(link.pending).toEqual([]);
  });

  test("views hear of a move, of its delay, of its resending and of its answer", () => {
    const { link, answer } = connect();
    const heard: unknown[] = [];
    link.addEventListener("change", () => heard.push([link.pending.length, link.isSlow, link.status]));
    link.send("undo");
    pass(FIRST_RESEND);
    answer(1);
    expect(heard).toEqual([
      [1, false, "live"],
      [1, true, "live"],
      [1, true, "waiting"],
      [0, false, "live"],
    ]);
  });

  test("a move is saved only once Python has answered it and then counted it", () => {
    const { link, traits, answer } = connect();
    expect(link.isSaved).toBe(true);
    link.send("undo");
    expect(link.isSaved).toBe(false);
    answer(1, { changes: 1 });
    expect(link.isSaved).toBe(false);
    traits.changes = 1;
    expect(link.isSaved).toBe(true);
  });

  test("a prompt answer is never called slow, and nothing is sent again", () => {
    const { link, sent, answer } = connect();
    link.send("undo");
    pass(SLOW - 1);
    expect(link.isSlow).toBe(false);
    answer(1);
    pass(A_LONG_TIME);
    expect([link.isSlow, sent()]).toEqual([false, [[1]]]);
  });
});

describe("resending", () => {
  test("all that is unanswered goes again, in order", () => {
    const { link, sent, answer } = connect();
    for (const name of ["hint", "undo", "hint"]) link.send(name);
    answer(1);
    pass(FIRST_RESEND);
    expect(sent()).toEqual([[1], [2], [3], [2, 3]]);
  });

  test("the wait doubles up to six seconds", () => {
    const { link, messages } = connect();
    link.send("undo");
    for (const wait of [FIRST_RESEND, 3000, 6000, 6000]) {
      const before = messages.length;
      pass(wait - 1);
      expect(messages).toHaveLength(before);
      pass(1);
      expect(messages).toHaveLength(before + 1);
    }
  });

  test("neither a further move nor a scene that answers nothing puts it off", () => {
    const { link, sent, publish } = connect();
    link.send("undo");
    pass(FIRST_RESEND - 1);
    link.send("undo");
    publish({ notice: "Something else changed." });
    pass(1);
    expect(sent()).toEqual([[1], [2], [1, 2]]);
  });

  test("an answer to some of the moves starts the wait afresh for the rest", () => {
    const { link, sent, answer } = connect();
    link.send("undo");
    link.send("undo");
    pass(FIRST_RESEND);
    answer(1);
    expect(link.status).toBe("live");
    pass(FIRST_RESEND);
    expect(sent()).toEqual([[1], [2], [1, 2], [2]]);
  });

  test("it stops when the widget closes", () => {
    const { link, sent, close } = connect();
    link.send("undo");
    close();
    pass(A_LONG_TIME);
    expect(sent()).toEqual([[1]]);
  });
});

describe("rounds", () => {
  test("a move names its board, unless it suits any", () => {
    const { link, publish } = connect();
    publish({ round: 7 });
    link.send("tap");
    link.sendAlways("deal");
    expect(link.pending.map((move) => move.round)).toEqual([7, null]);
  });

  test("a move on the last board is not painted on the new one, but its number is still sent", () => {
    const { link, sent, answer } = connect();
    link.sendAlways("deal");
    link.send("tap", { square: "A1" });
    link.sendAlways("set_option", { name: "timer" });
    answer(1, { round: 1 });
    link.send("tap", { square: "B2" });
    expect(link.unanswered("tap")).toEqual([{ square: "B2" }]);
    expect(link.unanswered("set_option")).toEqual([{ name: "timer" }]);
    pass(FIRST_RESEND);
    expect(sent().at(-1)).toEqual([2, 3, 4]);
  });
});

describe("a dead kernel", () => {
  test("views are told", () => {
    const { link, restart } = connect();
    const heard: string[] = [];
    link.addEventListener("change", () => heard.push(link.status));
    restart();
    expect(heard).toEqual(["dead"]);
  });

  test("with no save to wait for, no move is taken, and none is sent again", () => {
    const { link, sent, restart } = connect();
    link.send("undo");
    restart();
    link.send("tap", { square: "A1" });
    link.sendAlways("deal");
    pass(A_LONG_TIME);
    expect([link.status, link.unanswered("tap"), sent()]).toEqual(["dead", [], [[1]]]);
  });
});

describe("unsent moves", () => {
  const stored = new Map<string, string>();
  beforeEach(() => {
    stored.clear();
    vi.stubGlobal("localStorage", {
      get length() {
        return stored.size;
      },
      key: (at: number) => [...stored.keys()][at],
      getItem: (key: string) => stored.get(key),
      setItem: (key: string, value: string) => stored.set(key, value),
      removeItem: (key: string) => stored.delete(key),
    });
  });
  afterEach(() => vi.unstubAllGlobals());

  test("a move is kept until it is saved, and not just answered", () => {
    const { link, answer, count } = connect("proof");
    link.send("undo");
    answer(1, { changes: 1 });
    expect(stored.size).toBe(1);
    count(1);
    expect(stored.size).toBe(0);
  });

  test("the next widget of the same work delivers them, and keeps any made since", () => {
    const old = connect("proof");
    old.link.send("add", { text: "before" });
    old.restart();
    old.link.send("add", { text: "after" });
    expect(connect("another proof").messages).toEqual([]);
    const next = connect("proof");
    const [{ name, args }] = next.messages[0].moves;
    expect([name, args.page, numbers(args.moves)]).toEqual(["catch_up", old.messages[0].page, [1, 2]]);
    old.link.send("add", { text: "later still" });
    next.answer(1, { changes: 1 });
    next.count(1);
    expect([...stored.values()].map((text) => numbers(JSON.parse(text)))).toEqual([[3]]);
  });
});
