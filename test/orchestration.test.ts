import { describe, expect, it, vi } from "vitest";
import { loadDialogs } from "../src/dialogs/dialogs.js";
import { Voice } from "../src/dialogs/voice.js";
import { emptyMemory } from "../src/domain/memory.js";
import { combine } from "../src/orchestration/combine.js";
import { Specialist } from "../src/orchestration/specialist.js";
import { Task } from "../src/orchestration/task.js";
import { customerOf, dialogsOf, startBot } from "./support/bot.js";
import { demoShopWith, scratchDir } from "./support/scratch.js";

const STATUS = "đơn NM10245 sđt 0934555953 tới đâu rồi";
const never = () => new Promise(() => {});

describe("a turn's tasks", () => {
  it("run side by side", async () => {
    const app = await startBot();
    const { findOrder } = app.backEnd;
    let stockWasAsked: () => void;
    const gate = new Promise<void>((resolve) => {
      stockWasAsked = resolve;
    });
    app.backEnd.findOrder = (...args) => gate.then(() => findOrder.apply(app.backEnd, args));
    app.backEnd.withStock = async (variants) => {
      stockWasAsked();
      return variants;
    };

    const reply = await customerOf(app).say(`${STATUS}, với áo hoodie giá bao nhiêu`);

    expect(reply.tasks.map(({ result }) => result)).toEqual(["completed", "completed"]);
  });

  it("run in order where one is the other's context", async () => {
    const reply = await customerOf(await startBot()).say("giày lười da bò giá bao nhiêu, bảo hành bao lâu");

    expect(reply.agents).toEqual(["catalog", "support"]);
    expect(reply.text).toMatch(/890\.000đ[\s\S]*giày/i);
  });

  it("fan out when one request is for several specialists", async () => {
    const reply = await customerOf(await startBot()).say("cho xem toàn bộ thông tin đơn NM10245, sđt 0934555953");

    expect(reply.agents).toEqual(["shipping", "payment"]);
    expect(reply.text).toMatch(/GHTK38347790[\s\S]*đã thanh toán/);
  });

  it("that succeed are still heard when another is stuck, with a line on what is missing", async () => {
    const app = await startBot({ TURN_DEADLINE_MS: "1000" });
    app.backEnd.findOrder = never;

    const reply = await customerOf(app).say(`${STATUS}, với shop mở cửa mấy giờ`);

    expect(reply.text).toMatch(/chưa tra được thông tin đơn[\s\S]*9h00/);
    expect(reply.tasks.map(({ result }) => result)).toEqual(["timeout", "completed"]);
    expect(app.crew.specialists.get("shipping").status).toMatchObject({ running: 0, timeoutRate: 1 });
  });

  it("try a failed read once more, and never show the error", async () => {
    const app = await startBot();
    const withStock = vi.spyOn(app.backEnd, "withStock").mockRejectedValueOnce(new Error("ECONNRESET"));
    expect((await customerOf(app).say("áo hoodie giá bao nhiêu")).outcome).toBe("answered");

    withStock.mockClear().mockRejectedValue(new Error("ECONNRESET"));
    const reply = await customerOf(app).say("áo hoodie giá bao nhiêu");

    expect(withStock).toHaveBeenCalledTimes(2);
    expect(reply).toMatchObject({ outcome: "canned", text: expect.stringContaining("chưa xem được giá") });
    expect(reply.text).not.toContain("ECONNRESET");
  });

  it("cannot make an illegal move, and tell their hooks of each legal one", () => {
    const moves = [];
    const task = new Task({}, {}, [({ state }, from) => moves.push(`${from} ${state}`)]);

    expect(() => task.moveTo("completed")).toThrow("cannot move from created to completed");
    for (const state of ["waiting", "ready", "running", "completed"]) task.moveTo(state);
    expect(() => task.moveTo("ready")).toThrow();
    expect(moves).toEqual(["created waiting", "waiting ready", "ready running", "running completed"]);
  });
});

describe("a specialist", () => {
  it("takes higher priority first, yet lets an old task overtake", async () => {
    const specialist = new Specialist({ name: "one", concurrency: 1 });
    const clock = vi.spyOn(performance, "now").mockReturnValue(0);
    const done = [];
    const add = (name, priority) =>
      specialist.enqueue(async () => done.push(name), priority, new AbortController().signal);

    const tasks = [add("running", 1), add("old and low", 1)];
    clock.mockReturnValue(5000);
    tasks.push(add("low", 1), add("high", 3));
    clock.mockRestore();
    await Promise.all(tasks);

    expect(done).toEqual(["running", "old and low", "high", "low"]);
  });

  it("that is unwell hands over to its fallback what the fallback has the tools for", async () => {
    const app = await startBot();
    for (let count = 0; count < 5; count++) app.crew.specialists.get("shipping").record(1, "error");

    const status = await customerOf(app).say(STATUS);
    const cancel = await customerOf(app).say("hủy đơn NM10257 sđt 0866555973");

    expect(status).toMatchObject({ agents: ["support"], text: expect.stringContaining("GHTK38347790") });
    expect(cancel.agents).toEqual(["shipping"]);
  });

  it("that is full hands over too", async () => {
    const app = await startBot({ SHOP_DIR: demoShopWith({ "dialogs/agents.yaml": "catalog: { concurrency: 1 }" }) });
    const stop = new AbortController();
    app.crew.specialists
      .get("catalog")
      .enqueue(never, 1, stop.signal)
      .catch(() => {});

    expect((await customerOf(app).say("áo hoodie giá bao nhiêu")).agents).toEqual(["support"]);
    stop.abort();
  });

  it.each([
    ["dialogs/intents.yaml", "gifts: { about: gifts, agent: florist }", /gifts names the specialist florist/],
    ["dialogs/agents.yaml", "catalog: { fallback: florist }", /catalog falls back to florist/],
    ["dialogs/agents.yaml", "catalog:\n  timeoutMs: soon", /agents\.yaml, line 2: catalog\.timeoutMs/],
    ["dialogs/replies/vi.yaml", "welcome: Chào {ten}", /welcome uses \{ten\}/],
  ])("is refused at start when %s says %j", (file, text, problem) => {
    expect(() => loadDialogs(scratchDir({ [file]: text }))).toThrow(problem);
  });
});

describe("combining", () => {
  const combined = (...answers) =>
    combine(answers, new Voice(dialogsOf(), { name: "Shop", hotline: "1900" }, emptyMemory())).reply.text;

  it("greets once, says no fact twice, and asks one question, last", () => {
    const text = combined(
      { outcome: "asked", text: "Dạ đơn gồm áo.", question: { text: "Dạ xác nhận chứ ạ?", awaits: "yes" } },
      {
        outcome: "answered",
        text: "Dạ phí 20.000đ.\nMiễn phí từ 500.000đ.",
        question: { text: "Ở tỉnh nào ạ?", awaits: "place" },
      },
      { outcome: "answered", text: "Dạ giao 2 ngày.\nMiễn phí từ 500.000đ." },
    );

    expect(text).toBe("Dạ phí 20.000đ.\nMiễn phí từ 500.000đ.\n\nGiao 2 ngày.\n\nĐơn gồm áo.\nXác nhận chứ ạ?");
  });

  it("keeps within the limit by shortening anything but a read-back", () => {
    const readBack = `Đơn gồm ${"áo, ".repeat(100)}hết.`;
    const long = (word) => ({ outcome: "answered", text: `${word} `.repeat(200) });

    const text = combined(long("một"), long("hai"), {
      outcome: "asked",
      text: readBack,
      question: { text: "Chứ ạ?", awaits: "yes" },
    });

    expect(text.length).toBeLessThanOrEqual(1200);
    expect(text).toContain(readBack);
  });
});
