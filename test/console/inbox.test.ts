import { describe, expect, it, onTestFinished, vi } from "vitest";
import { conversationKey } from "../../src/channels/web-chat/direct-line/activity-feed.js";
import { HOUR_MS, MINUTE_MS } from "../../src/domain/time.js";
import { scriptedWebhook } from "../oversight/webhook.js";
import { lookingFurther, says } from "../reasoning/support.js";
import { customerOf, serveBot } from "../support/bot.js";
import { signIn } from "../support/console.js";
import { scriptedModel, toolCalls } from "../support/model.js";
import { until } from "../support/until.js";
import { call, MINE, PNG, visit } from "../web-chat/visitor.js";

async function customerSaying(url: string, ...texts: string[]) {
  const visitor = await visit(url);
  for (const text of texts) await visitor.say(text);
  return { ...visitor, it: { conversation: conversationKey(visitor.conversationId) } };
}

function skipAhead(ms: number) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

describe("the inbox", () => {
  it("lists waiting customers by urgency and then age, each with the reason", async () => {
    const bot = await serveBot();
    const first = await customerSaying(bot.url, "cho mình gặp nhân viên");
    await customerSaying(bot.url, "phí ship ra Hà Nội bao nhiêu");
    const second = await customerSaying(bot.url, "cho mình gặp nhân viên", "0912 555 000");
    const angry = await customerSaying(bot.url, "tôi muốn khiếu nại, shop lừa đảo");
    const lan = await signIn(bot);

    expect((await lan.get("inbox")).body.waiting).toMatchObject([
      { ...angry.it, urgent: true, reasons: ["complaint"] },
      { ...first.it, urgent: false, reasons: ["talk_to_human"], said: "cho mình gặp nhân viên" },
      { ...second.it, phone: "0912555000" },
    ]);
    expect((await lan.get("conversations")).body).toHaveLength(4);
    expect((await lan.get("conversations", { find: "+84 912 555 000" })).body).toMatchObject([second.it]);
    expect((await lan.get("conversations", { find: first.it.conversation })).body).toMatchObject([first.it]);
  });

  it("shows the transcript, photos, and only an order that was verified", async () => {
    const bot = await serveBot();
    const { it, say, path, token, reply } = await customerSaying(bot.url, `đơn ${MINE.code} sao rồi`);
    const lan = await signIn(bot);
    expect((await lan.get("conversation/orders", it)).body).toEqual([]);

    await say(MINE.phone);
    await call(bot.url, "POST", `${path}/upload`, { token, body: PNG });
    await reply();

    expect((await lan.get("conversation/orders", it)).body).toMatchObject([MINE]);
    const { turns } = (await lan.get("conversation", it)).body;
    expect(turns[1].trace).toMatchObject({ intents: ["order_status"], tasks: [{ agent: "shipping" }] });
    const photo = await lan.get("photo", { url: turns.at(-1).photos[0].url });
    expect(photo.headers.get("content-type")).toBe("image/png");
    expect((await lan.get("conversation", { conversation: "nobody" })).status).toBe(404);
  });

  it("says which tools a model called for a reply, and what it used", async () => {
    const model = await scriptedModel(
      lookingFurther(({ messages }) =>
        messages.length > 2
          ? says("Dạ đi làm thì anh chọn áo polo ạ.")
          : toolCalls(["search_policies", { question: "chọn size áo" }]),
      ),
    );
    const bot = await serveBot(model.variables);
    const { it } = await customerSaying(bot.url, "nên chọn áo polo nam cá sấu hay áo thun nam trơn, tư vấn giúp anh");

    const { trace } = (await (await signIn(bot)).get("conversation", it)).body.turns.at(-1);

    expect(trace).toMatchObject({ llmCalls: 3, tokens: 360 });
    expect(trace.tools).toContainEqual({ name: "search_policies", result: "result", ms: expect.any(Number) });
  });

  it("gives a conversation to one of two who take it, and sends a repeated reply once", async () => {
    const bot = await serveBot();
    const { it, history } = await customerSaying(bot.url, "cho mình gặp nhân viên");
    const staff = [await signIn(bot, "Lan", "staff"), await signIn(bot, "Minh", "staff")];

    const tries = await Promise.all(staff.map((each) => each.post("conversation/take", it)));
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 409]);
    const [winner, loser] = tries[0].status === 200 ? staff : staff.toReversed();

    const words = { ...it, id: "1", text: "Mình đây ạ" };
    for (const deed of ["reply", "release", "close"])
      expect((await loser.post(`conversation/${deed}`, words)).body.error.code).toBe("held-by-another");
    for (const each of [words, words, { ...words, id: "2", text: "Hết" }])
      await winner.post("conversation/reply", each);
    await until(async () => expect((await history()).at(-1).text).toBe("Hết"));
    expect((await history()).filter(({ text }) => text === words.text)).toHaveLength(1);
    expect((await winner.post("conversation/reply", { ...words, text: "a".repeat(1201) })).status).toBe(400);

    const owner = await signIn(bot, "Hoa");
    await owner.post("conversation/release", it);
    expect((await owner.get("inbox")).body.waiting.map(({ holder }) => holder)).toEqual([undefined]);
    await loser.post("conversation/close", it);
    expect((await owner.get("inbox")).body.waiting).toEqual([]);
  });

  it("keeps a conversation that was taken uncalled in view, and lets an idle hold lapse", async () => {
    const bot = await serveBot();
    const { it } = await customerSaying(bot.url, "chào shop");
    const lan = await signIn(bot);
    const holder = async () => (await lan.get("inbox")).body.waiting[0].holder;
    await lan.post("conversation/take", it);

    skipAhead(40 * MINUTE_MS);
    await lan.post("conversation/reply", { ...it, id: "1", text: "Mình đây ạ" });
    skipAhead(40 * MINUTE_MS);
    expect(await holder()).toBe("console:Lan");
    skipAhead(HOUR_MS);
    expect(await holder()).toBeUndefined();
  });

  it("lists a request as work until it is done, and alerts staff with nothing personal", async () => {
    const webhook = await scriptedWebhook();
    const bot = await serveBot({ ALERT_WEBHOOK_URL: webhook.url, ALERT_WEBHOOK_FORMAT: "json" });
    const customer = customerOf(bot.app);
    for (const text of [`hủy đơn ${MINE.code} ${MINE.phone}`, "đồng ý", "cho mình gặp nhân viên", "gặp nhân viên"])
      await customer.say(text);
    const lan = await signIn(bot);

    const { requests, counts } = (await lan.get("inbox")).body;
    expect(requests).toMatchObject([{ reason: "cancel_order", orderCode: MINE.code }]);
    expect(counts).toEqual({ waiting: 1, requests: 1 });
    await lan.post("conversation/close", { conversation: requests[0].conversation });
    expect((await lan.get("inbox")).body.counts).toEqual({ waiting: 0, requests: 1 });
    await lan.post("request/close", { id: requests[0].id });
    expect((await lan.get("inbox")).body.requests).toEqual([]);

    await until(() =>
      expect(webhook.posts.map(({ key }) => key).sort()).toEqual(["work:cancel_order", "work:talk_to_human"]),
    );
    for (const personal of [MINE.code, MINE.phone, requests[0].conversation, "hủy"])
      expect(JSON.stringify(webhook.posts)).not.toContain(personal);
  });
});
