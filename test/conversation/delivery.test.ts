import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { UpstreamError } from "../../src/resilience/upstream-error.js";
import { customerOf, startBot } from "../support/bot.js";
import { CONVERSATION, occupy, pushCustomer } from "../support/line.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { scratchDir } from "../support/scratch.js";
import { until } from "../support/until.js";

const CANCEL = "hủy đơn NM10255, sđt 0888555598";
const HOURS = "shop mở cửa mấy giờ";
const transcript = ({ store }) => store.conversations.transcript(CONVERSATION, 99);
const turnsTaken = (app, count: number) => until(async () => expect(await transcript(app)).toHaveLength(count));
const intentsOf = ({ delivered }) => delivered.map(({ trace }) => trace.intents.join());

/** Stops the next turn that looks up an order, in the middle of its work. */
function stallShop({ backEnd }) {
  const findOrder = backEnd.findOrder.bind(backEnd);
  return new Promise<() => void>((stalled) => {
    vi.spyOn(backEnd, "findOrder").mockImplementationOnce((...given) =>
      new Promise<void>(stalled).then(() => findOrder(...given)),
    );
  });
}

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

describe("an action whose turn could not be stored", () => {
  const RECEIPT = "đã nhận yêu cầu hủy đơn NM10255";
  const failCommits = ({ store }) => vi.spyOn(store.conversations, "commit").mockRejectedValue(new Error("disk full"));

  it("gets its receipt on a push channel", async () => {
    const app = await startBot();
    const customer = pushCustomer(app);
    await customer.write(CANCEL);
    await customer.replies(1);
    vi.spyOn(app.store.conversations, "commit").mockRejectedValueOnce(new Error("disk full"));

    await customer.write("ok");

    expect((await customer.replies(2))[1]).toContain(RECEIPT);
    expect((await app.store.conversations.load(CONVERSATION, "")).memory.frames).toEqual([]);
  });

  it.each([
    ["thôi", []],
    ["ok", []],
    ["đừng hủy nữa nhé", []],
    [HOURS, ["store_hours"]],
  ])("is told to a caller that waits, and again to one who goes on with: %s", async (text, intents) => {
    const app = await startBot();
    const customer = customerOf(app);
    await customer.say(CANCEL);
    const commit = failCommits(app);
    expect((await customer.say("ok")).text).toContain(RECEIPT);
    await until(() => expect(commit).toHaveBeenCalledTimes(2));
    commit.mockRestore();

    expect(await customer.say(text)).toMatchObject({ text: expect.stringContaining(RECEIPT), intents });
    expect((await customer.say(HOURS)).text).not.toContain(RECEIPT);
    expect(await app.desk.open(9)).toHaveLength(1);
  });

  it("is told as unknown when the shop did not answer", async () => {
    const app = await startBot();
    app.backEnd.apply = () => Promise.reject(new Error("socket hang up"));
    const customer = customerOf(app);
    await customer.say(CANCEL);
    failCommits(app);

    expect((await customer.say("ok")).text).toContain("chưa biết đã xong hay chưa");
  });
});

describe("an injury", () => {
  const INJURY = "bé nhà tôi bị bỏng vì cái áo bén lửa.";
  const STORY = " Hôm đó cả nhà đang ngồi ăn tối ngoài sân.".repeat(60);
  const filed = ({ desk }) =>
    until(async () =>
      expect(await desk.open(9)).toMatchObject([
        { reason: "safety_incident", urgent: true, notes: [expect.stringContaining(INJURY)] },
      ]),
    );
  const overload = ({ switchboard }) => vi.spyOn(switchboard, "load", "get").mockReturnValue(1e6);

  it("is heard at the start of a message that is too long, which is otherwise refused", async () => {
    const app = await startBot();

    expect((await customerOf(app).say(STORY)).intents).toEqual(["too_long"]);
    expect((await customerOf(app).say(INJURY + STORY)).text).toContain("115");
    await filed(app);
  });

  it("in a long pushed message is filed with no card number, not even one that the limit cuts", async () => {
    const app = await startBot();
    const customer = pushCustomer(app);

    await customer.write(`${`${INJURY} Thẻ 5500 0000 0000 0004.${STORY}`.slice(0, 1985)} 4111 1111 1111 1111`);
    await customer.write(STORY);

    expect(await customer.replies(2)).toEqual([expect.stringContaining("115"), expect.stringContaining("dài quá")]);
    await filed(app);
    expect((await transcript(app))[0].said).not.toMatch(/4111|5500/);
  });

  it("that is shed on a push channel reaches staff, who can write back, while other talk is not stored", async () => {
    const app = await startBot();
    const customer = pushCustomer(app);
    overload(app);

    await customer.write(HOURS);
    await customer.write(`gọi nhân viên giúp tôi, ${INJURY}`);

    expect((await customer.replies(2))[1]).toContain("115");
    await filed(app);
    await turnsTaken(app, 1);
    expect(await app.store.conversations.address(CONVERSATION)).toBeDefined();
  });

  it("that is shed for a caller that waits reaches staff", async () => {
    const app = await startBot();
    overload(app);

    expect((await customerOf(app).say(INJURY)).outcome).toBe("canned");
    await filed(app);
  });

  it("that breaks its turn reaches staff", async () => {
    const app = await startBot();
    vi.spyOn(app.crew, "run").mockRejectedValueOnce(new Error("a defect"));

    await pushCustomer(app).write(INJURY);

    await filed(app);
  });
});

describe("replies", () => {
  it("wait out a Retry-After though the customer writes again, even after a restart", async () => {
    const variables = { DATA_DIR: scratchDir() };
    const send = vi.fn(() =>
      Promise.reject(UpstreamError.of({ status: 429, headers: new Headers({ "retry-after": "600" }) })),
    );

    for (const texts of [["cảm ơn", HOURS], ["tạm biệt"]]) {
      const app = await startBot(variables);
      const customer = pushCustomer(app, send);
      const postpone = vi.spyOn(app.store.outbox, "postpone");
      for (const text of texts) {
        postpone.mockClear();
        await customer.write(text);
        await until(() => expect(postpone).toHaveBeenCalled());
      }
      await app.close();
    }

    expect(send).toHaveBeenCalledOnce();
  });

  it("keep their order when the first fails for longer than the quick retries last", async () => {
    const app = await startBot();
    let failures = 7;
    const customer = pushCustomer(app, () => failures-- > 0 && Promise.reject(UpstreamError.of({ status: 503 })));

    await customer.write("cảm ơn", { payload: "text" });
    await customer.write("tạm biệt");

    await customer.replies(2);
    expect(intentsOf(customer)).toEqual(["thanks", "goodbye"]);
  });

  it("are dropped after one try when the channel will never take them", async () => {
    const app = await startBot();
    const send = vi.fn().mockRejectedValueOnce(UpstreamError.of({ status: 403 }));
    const customer = pushCustomer(app, send);

    await customer.write("cảm ơn", { payload: "text" });
    await customer.write("tạm biệt");

    await customer.replies(1);
    expect(intentsOf(customer)).toEqual(["goodbye"]);
    expect(send).toHaveBeenCalledTimes(2);
  });
});

describe("callers that wait for the reply", () => {
  it("get a canned line when the conversation stays busy, and the message reaches the transcript", async () => {
    const app = await startBot({ TURN_DEADLINE_MS: "1000" });
    const release = await occupy(app);

    const { turn } = await app.switchboard.handle({
      id: "1",
      conversation: CONVERSATION,
      customer: "test:k",
      text: HOURS,
    });
    release();

    expect(turn.trace.outcome).toBe("canned");
    await until(async () => expect(await transcript(app)).toMatchObject([{ said: HOURS, reply: turn.reply }]));
  });

  it("are refused politely past the limit, each customer apart", async () => {
    const app = await startBot({ MESSAGES_PER_MINUTE: "1" });
    const customer = customerOf(app);
    await customer.say(HOURS);

    expect((await customer.say(HOURS)).text).toContain("nhanh quá");
    expect((await customerOf(app).say(HOURS)).outcome).toBe("answered");
  });

  it("are shed in overload, payment last", async () => {
    const app = await startBot({ TURNS_AT_ONCE: "10" });
    const ask = (text: string, count: number) => Array.from({ length: count }, () => customerOf(app).say(text));

    const replies = await Promise.all([
      ...ask("cảm ơn", 11),
      ...ask("áo thun giá bao nhiêu", 3),
      ...ask("cho mình số tài khoản để chuyển khoản", 4),
    ]);

    expect(replies.flatMap(({ level }, at) => (level === "emergency" ? at : []))).toEqual([10, 13, 17]);
  });
});

describe.skipIf(!hasRedis)("with Redis lost", () => {
  it("a customer on a push channel gets the emergency line, once", async () => {
    const redis = await startRedis();
    const app = await startBot({ REDIS_URL: redis.url });
    const customer = pushCustomer(app);
    await redis.kill();

    await customer.write(HOURS, { id: "same" });
    await customer.write(HOURS, { id: "same" });

    expect(await customer.replies(1)).toEqual([expect.stringContaining(app.shop.profile.hotline)]);
    expect(customer.delivered[0].trace.level).toBe("emergency");
  });

  it("a message in mid-turn gets the emergency line now and its answer when Redis is back", async () => {
    const redis = await startRedis();
    const app = await startBot({ REDIS_URL: redis.url });
    const customer = pushCustomer(app);
    const stalled = stallShop(app);
    await customer.write(CANCEL);
    const resume = await stalled;

    await redis.kill();
    await until(() => expect(app.store.isUp).toBe(false));
    resume();
    await customer.replies(1);
    await redis.start();

    await customer.replies(2);
    expect(customer.delivered.map(({ trace }) => trace.outcome)).toEqual(["canned", "asked"]);
  });

  it("a reply that went out meanwhile is not sent again", async () => {
    const redis = await startRedis();
    const app = await startBot({ REDIS_URL: redis.url });
    const customer = pushCustomer(app, () => redis.kill());
    await customer.write(HOURS);
    await customer.replies(1);

    await redis.start();

    await until(async () => expect(await app.store.outbox.peek(CONVERSATION, 9)).toEqual([]));
    expect(customer.delivered).toHaveLength(1);
  });
});
