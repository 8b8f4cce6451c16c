import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { UpstreamError } from "../../src/resilience/upstream-error.js";
import { startBot } from "../support/bot.js";
import { CONVERSATION, occupy, pushCustomer } from "../support/line.js";
import { scratchDir } from "../support/scratch.js";
import { until } from "../support/until.js";
import { CANCEL, HOURS, intentsOf, stallShop, transcript, turnsTaken } from "./support.js";

describe("messages from a push channel", () => {
  it("are answered together when they queued behind a turn, but a tap stands alone", async () => {
    const app = await startBot();
    const customer = pushCustomer(app);
    const release = await occupy(app);

    await customer.write("phí ship");
    await customer.write("về Đà Nẵng bao nhiêu", { id: "second" });
    await customer.write("Cảm ơn", { payload: "text" });
    await customer.write("tạm biệt");
    release();

    expect((await customer.replies(3))[0]).toContain("Đà Nẵng");
    expect((await transcript(app)).map(({ said }) => said)).toEqual([
      "phí ship\nvề Đà Nẵng bao nhiêu",
      "Cảm ơn",
      "tạm biệt",
    ]);
    expect(await customer.write("về Đà Nẵng bao nhiêu", { id: "second" })).toBe("repeated");
  });

  it("do not confirm with a yes that was sent before the read-back, even merged with one sent after", async () => {
    const app = await startBot();
    const customer = pushCustomer(app);
    const stalled = stallShop(app);
    await customer.write(CANCEL);
    const resume = await stalled;
    await customer.write("ok");
    const commit = app.store.conversations.commit.bind(app.store.conversations);
    vi.spyOn(app.store.conversations, "commit").mockImplementationOnce((...given) =>
      commit(...given).finally(() => customer.write("đồng ý")),
    );

    resume();
    await customer.replies(2);
    expect((await transcript(app))[1]).toMatchObject({ said: "ok\nđồng ý", trace: { actions: [], outcome: "asked" } });

    await customer.write("đồng ý");
    await customer.replies(3);
    expect(customer.delivered[2].trace.actions).toEqual(["cancel_order"]);
  });

  it("do not confirm a read-back that the channel has not delivered", async () => {
    const app = await startBot();
    const customer = pushCustomer(app, () => Promise.reject(new Error("down")));
    await customer.write(CANCEL);
    await turnsTaken(app, 1);

    await customer.write("ok");
    await turnsTaken(app, 2);

    expect(await app.desk.open(9)).toEqual([]);
  });

  it("do not confirm a read-back that the channel refused, but do once it has been given again", async () => {
    const app = await startBot();
    const customer = pushCustomer(app, vi.fn().mockRejectedValueOnce(UpstreamError.of({ status: 400 })));
    await customer.write(CANCEL);
    await turnsTaken(app, 2);
    await until(async () => expect(await app.store.outbox.peek(CONVERSATION, 1)).toEqual([]));

    await customer.write("vâng");
    await customer.replies(1);
    await customer.write("vâng");
    await customer.replies(2);

    expect(customer.delivered.map(({ trace }) => trace.actions)).toEqual([[], ["cancel_order"]]);
  });

  it("are asked once more after a read-back that was held up", async () => {
    const app = await startBot();
    const customer = pushCustomer(app, vi.fn().mockRejectedValueOnce(UpstreamError.of({ status: 401 })));
    await customer.write(CANCEL);
    await customer.replies(1);

    await customer.write("vâng");
    await customer.replies(2);
    await customer.write("vâng");
    await customer.replies(3);

    expect(customer.delivered.map(({ trace }) => trace.actions)).toEqual([[], [], ["cancel_order"]]);
  });

  it("do not confirm with an ok that follows an emergency line", async () => {
    const app = await startBot();
    const customer = pushCustomer(app);
    await customer.write(CANCEL);
    await customer.replies(1);
    vi.spyOn(app.store.conversations, "receive").mockRejectedValueOnce(new Error("the disk is full"));
    await customer.write("khoan đã");
    await customer.replies(2);

    await customer.write("ok");
    await customer.replies(3);
    await customer.write("ok");
    await customer.replies(4);

    expect(customer.delivered.map(({ trace }) => trace.outcome)).toEqual(["asked", "canned", "asked", "answered"]);
  });

  it("are answered in full however long they waited for the conversation", async () => {
    const app = await startBot({ TURN_DEADLINE_MS: "1000" });
    const customer = pushCustomer(app);
    const release = await occupy(app);

    await customer.write(HOURS);
    await sleep(1200);
    release();

    await customer.replies(1);
    expect(customer.delivered[0].trace.outcome).toBe("answered");
  });

  it("are stored with card numbers masked, and refused once when too many wait", async () => {
    const app = await startBot();
    const customer = pushCustomer(app);
    await occupy(app);
    const results = [];

    for (let count = 0; count < 53; count++) results.push(await customer.write("thẻ 4111 1111 1111 1111"));

    expect(results.slice(49)).toEqual(["stored", "refused", "refused", "refused"]);
    expect(await customer.replies(1)).toEqual([expect.stringContaining("nhanh quá")]);
    const waiting = await app.store.inbox.peek(CONVERSATION, 99);
    expect(waiting.map(({ text }) => text).join()).not.toContain("4111");
  });

  it.each([
    [
      ["chị gửi mã otp nhé", "7351", "735 104"],
      ["chị gửi mã otp nhé", "••••", "••••"],
    ],
    [["735104 nè"], ["•••• nè"]],
    [
      ["cvv", "456"],
      ["cvv", "••••"],
    ],
    [
      ["số thẻ 4012 8888", "8888 1881"],
      ["số thẻ ••••", "••••"],
    ],
    [["otp 735104, 208 Trần Phú, Đà Nẵng"], ["otp ••••, 208 Trần Phú, Đà Nẵng"]],
    ...["10255", "0888555598", "350000", "208 Trần Phú, Đà Nẵng", "GHN76872229"].map((kept) => [
      ["chưa thấy otp", kept],
      ["chưa thấy otp", kept],
    ]),
    [
      ["chị đã chuyển khoản", "352517"],
      ["chị đã chuyển khoản", "352517"],
    ],
    [
      ["số nhà", "1208"],
      ["số nhà", "1208"],
    ],
  ])("%j are kept as %j, in the inbox and in the transcript", async (sent, kept) => {
    const app = await startBot();
    const customer = pushCustomer(app);
    const release = await occupy(app);

    for (const text of sent) await customer.write(text);

    expect((await app.store.inbox.peek(CONVERSATION, 99)).map(({ text }) => text)).toEqual(kept);
    release();
    await customer.replies(1);
    expect((await transcript(app))[0].said).toBe(kept.join("\n"));
  });

  it("get a canned line when they break their turn, and hold up nothing", async () => {
    const app = await startBot();
    const customer = pushCustomer(app);
    vi.spyOn(app.crew, "run").mockRejectedValueOnce(new Error("a defect"));

    await customer.write(HOURS, { payload: "text" });
    await customer.write(HOURS);

    await customer.replies(2);
    expect(customer.delivered.map(({ trace }) => trace.outcome)).toEqual(["canned", "answered"]);
  });

  it("are finished after a restart, as is a reply that had not gone out", async () => {
    const variables = { DATA_DIR: scratchDir() };
    const before = await startBot(variables);
    const unlucky = pushCustomer(before, () => Promise.reject(new UpstreamError("denied", "a bad token")));
    await unlucky.write("cảm ơn");
    await turnsTaken(before, 2);
    await occupy(before);
    await unlucky.write("tạm biệt");
    await before.close();

    const customer = pushCustomer(await startBot(variables));

    await customer.replies(2);
    expect(intentsOf(customer)).toEqual(["thanks", "goodbye"]);
  });

  it("are answered before the bot shuts down", async () => {
    const app = await startBot();
    const customer = pushCustomer(app, () => sleep(50));

    await customer.write(HOURS);
    await app.close();

    expect(customer.delivered).toHaveLength(1);
  });
});
