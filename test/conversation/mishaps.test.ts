import { describe, expect, it, vi } from "vitest";
import { customerOf, startBot } from "../support/bot.js";
import { CONVERSATION, pushCustomer } from "../support/line.js";
import { until } from "../support/until.js";
import { CANCEL, HOURS, transcript, turnsTaken } from "./support.js";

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
