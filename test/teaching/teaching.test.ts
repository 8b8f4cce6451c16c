import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, it, vi } from "vitest";
import { plainTurn } from "../../src/conversation/turn/turn-result.js";
import { packagePath } from "../../src/settings/paths.js";
import { groupMisses } from "../../src/staff/teaching/groups.js";
import { Misses } from "../../src/staff/teaching/misses.js";
import { customerOf, startBot } from "../support/bot.js";
import { signIn } from "../support/console.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { scratchDir } from "../support/scratch.js";
import { ANSWER, QUESTION, SAID, SLOW, servePupil } from "./support.js";

const ask = ({ app }, text: string) => customerOf(app).say(text);
const eventually = (check: () => Promise<void>) => vi.waitFor(check, { timeout: 120_000, interval: 200 });
const textsOf = ({ groups }) => groups.map(({ messages }) => messages.map(({ text }) => text));

function copyOfShop(files: Record<string, string | Uint8Array> = {}, shopDir = scratchDir()) {
  cpSync(packagePath("examples/shop"), shopDir, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(shopDir, name)), { recursive: true });
    writeFileSync(join(shopDir, name), content);
  }
  return shopDir;
}

describe("what there is to teach", () => {
  it("groups missed messages, the commonest first, and leaves out what was answered", async () => {
    const bot = await servePupil();
    const staff = await signIn(bot);
    const pets = "dắt chó vào tiệm được không";
    for (const text of [
      pets,
      QUESTION,
      "Shop co cho thue do chup ky yeu khong?",
      "có cho thuê váy chụp kỷ yếu ko",
      "shop mở cửa mấy giờ",
    ])
      await ask(bot, text);

    const { body } = await staff.get("teaching");
    expect(body.groups.map(({ count }) => count)).toEqual([3, 1]);
    expect(textsOf(body)).toEqual([[QUESTION, "có cho thuê váy chụp kỷ yếu ko"], [pets]]);

    await staff.post("teaching/dismiss", { messages: [pets] });
    expect((await staff.get("teaching")).body.groupCount).toBe(1);
  });

  it("stores a missed message without its personal details", async () => {
    const bot = await servePupil();
    await ask(bot, "mình tên là Trần Thu Hà, sđt 0912345678, mail ha@example.com, shop có tuyển cộng tác viên không");
    const { body } = await (await signIn(bot)).get("teaching");

    expect(textsOf(body).join()).toContain("tuyển cộng tác viên");
    expect(JSON.stringify(await bot.app.store.misses.all())).not.toMatch(/Thu Hà|thu ha|912345678|example/);
  });

  it("suggests the model's label, but not one that the model failed to give", async () => {
    const app = await startBot();
    const misses = new Misses(app.store, app.dialogs.intents, app.shop);
    for (const [at, [intent, tokens]] of [
      ["voucher", 0],
      ["voucher", 0],
      ["invoice", 90],
    ].entries()) {
      const { trace, ...turn } = plainTurn("xin cái bill đỏ", "Dạ", {
        outcome: "answered",
        routedBy: "llm",
        confidence: 0.5,
        intents: [intent],
        tokens,
      });
      misses.note({
        conversation: "c",
        turn: {
          ...turn,
          review: { requests: [{ intent, result: "unsure" }] },
          messageId: "m",
          at: Date.now(),
          trace: { ...trace, turnId: `t${at}` },
        },
      });
    }
    expect(groupMisses(await misses.all())).toMatchObject([
      { count: 3, why: "unsure", suggestion: { intent: "invoice", byModel: true } },
    ]);
  });

  it("refuses a lesson that makes no sense, before any training", async () => {
    const staff = await signIn(await servePupil());
    const statusOf = async (draft) => (await staff.post("teaching/teach", { messages: [QUESTION], ...draft })).status;

    expect(await statusOf({})).toBe(400);
    expect(await statusOf({ answer: { ...ANSWER, vi: "Giá {price}" } })).toBe(400);
    expect(await statusOf({ answer: { ...ANSWER, vi: "a".repeat(1001) } })).toBe(400);
    expect(await statusOf({ intent: "no_such_thing" })).toBe(404);
    expect(await statusOf({ intent: "use_tool" })).toBe(404);
    expect(await statusOf({ intent: "cancel_order", answer: ANSWER })).toBe(404);
  });
});

describe("a lesson", SLOW, () => {
  it("gives a written answer to rewordings and to nothing else, and can be reworded and undone", async () => {
    const bot = await servePupil();
    const staff = await signIn(bot, "Lan", "staff");
    expect((await ask(bot, QUESTION)).outcome).toBe("declined");

    const first = (await staff.post("teaching/teach", { messages: [QUESTION], answer: ANSWER })).body;
    expect(first.preview.played).toBeGreaterThan(10);
    expect((await staff.get("teaching")).body.groups).toEqual([]);
    for (const text of [QUESTION, "co thue do ky yeu ko shop", "mình muốn thuê đồ chụp kỷ yếu được không ạ"])
      expect((await ask(bot, text)).text).toContain(SAID);
    for (const text of [
      "shop có cho thuê xe máy không",
      "shop có nhận sửa đồng hồ không",
      "shop có nhận ship cod không",
    ])
      expect((await ask(bot, text)).text).not.toContain(SAID);

    const [{ intent }] = (await staff.get("teaching")).body.lessons;
    const second = (
      await staff.post("teaching/teach", { messages: [], intent, answer: { ...ANSWER, vi: "Giá thuê là 95.000đ ạ." } })
    ).body;
    expect((await ask(bot, QUESTION)).text).toContain("95.000đ");
    const taught = await bot.app.store.lessons.all();
    await staff.post("teaching/undo", { id: second.lesson, bin: "1" });
    await staff.post("teaching/restore", { bin: "1" });
    expect(await bot.app.store.lessons.all()).toEqual(taught);
    await staff.post("teaching/undo", { id: second.lesson });
    expect((await ask(bot, QUESTION)).text).toContain(SAID);

    await staff.post("teaching/undo", { id: first.lesson });
    expect(textsOf((await staff.get("teaching")).body).flat()).toContain(QUESTION);
    expect((await ask(bot, QUESTION)).outcome).toBe("declined");
  });

  it("that breaks a script is shown first, and one that was broken already is not held against it", async () => {
    const script =
      "Hỏi giờ:\n  - { say: shop mở cửa mấy giờ, agents: support }\nHỏng sẵn:\n  - { say: alo, has: không hề có }\n";
    const bot = await servePupil({ SHOP_DIR: copyOfShop({ "conversations/own.yaml": script }) });
    const staff = await signIn(bot);
    const draft = { messages: ["shop mở cửa mấy giờ"], intent: "delivery_time" };

    const { body } = await staff.post("teaching/teach", draft);
    expect(body.lesson).toBeUndefined();
    expect(body.preview.broken.map(({ name }) => name)).toContain("Hỏi giờ");
    expect(body.preview.broken.map(({ name }) => name)).not.toContain("Hỏng sẵn");
    expect((await ask(bot, "shop mở cửa mấy giờ")).intents).toEqual(["store_hours"]);
    expect(await bot.app.store.tickets.open(10)).toEqual([]);

    await staff.post("teaching/teach", { ...draft, insist: true });
    expect((await ask(bot, "shop mở cửa mấy giờ")).intents).toEqual(["delivery_time"]);
  });

  it("exports as files that load as they are, beside what the shop had", async () => {
    const own = { "dialogs/replies/vi.yaml": "# Của tiệm\nsay:\n  goodbye: Hẹn gặp lại nha!\n" };
    const bot = await servePupil({ SHOP_DIR: copyOfShop(own) });
    const staff = await signIn(bot);
    await staff.post("teaching/teach", { messages: [QUESTION], answer: { ...ANSWER, en: "Yes: it's #1, and free." } });
    await staff.post("teaching/teach", { messages: ["cho xin cái bill đỏ, gọi 0912345678"], intent: "invoice" });

    const response = await fetch(`${bot.url}/console/api/teaching/export`, { headers: staff.headers });
    const SHOP_DIR = copyOfShop(unzipSync(new Uint8Array(await response.arrayBuffer())));
    expect(readFileSync(join(SHOP_DIR, "dialogs/intents/taught.yaml"), "utf8")).not.toContain("912345678");
    expect(readFileSync(join(SHOP_DIR, "dialogs/replies/vi.yaml"), "utf8")).toContain("# Của tiệm");

    const fresh = { app: await startBot({ SHOP_DIR }) };
    expect((await ask(fresh, "co thue do ky yeu ko shop")).text).toContain(SAID);
    expect((await ask(fresh, "cho xin cái bill đỏ")).intents).toEqual(["invoice"]);
    expect((await ask(fresh, "tạm biệt")).text).toContain("Hẹn gặp lại nha!");
  });

  it.skipIf(!hasRedis)("reaches a running instance, and one that starts later", async () => {
    const { url: REDIS_URL } = await startRedis();
    const [one, other] = [await servePupil({ REDIS_URL }), await servePupil({ REDIS_URL })];
    await (await signIn(one)).post("teaching/teach", { messages: [QUESTION], answer: ANSWER });
    await eventually(async () => expect((await ask(other, QUESTION)).text).toContain(SAID));

    const later = await servePupil({ REDIS_URL });
    await eventually(async () => expect((await ask(later, QUESTION)).text).toContain(SAID));
  });

  it("loses an erased customer's words, and keeps what staff wrote", async () => {
    const bot = await servePupil();
    const staff = await signIn(bot);
    const { switchboard, store } = bot.app;
    await switchboard.handle({ id: "1", conversation: "terminal:a", customer: "terminal:a", text: QUESTION });
    await staff.post("teaching/teach", { messages: [QUESTION, "có đồ kỷ yếu không"], answer: ANSWER });
    const keeper = bot.app.staff.features
      .flatMap(({ keepers = [] }) => keepers)
      .find(({ name }) => name === "teaching");
    expect(await keeper.export(["terminal:a"])).toEqual({ missed: [QUESTION], taught: [QUESTION] });

    await keeper.erase(["terminal:a"]);
    expect(await store.misses.all()).toEqual([]);
    expect(await store.lessons.all()).toMatchObject([{ answer: ANSWER, examples: [{ text: "có đồ kỷ yếu không" }] }]);
  });
});
