import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openSqliteStore } from "../../src/store/sqlite/store.js";
import { openChannel, USER } from "../channels/open-channel.js";
import { refuse } from "../llm/support.js";
import { customerOf, serveBot } from "../support/bot.js";
import { signIn } from "../support/console.js";
import { scriptedModel } from "../support/model.js";
import { demoShopWith } from "../support/scratch.js";
import { messengerStandIn } from "../support/stand-ins/messenger.js";
import { until } from "../support/until.js";
import { call, listenTo, visit } from "../web-chat/visitor.js";
import { OUTAGES } from "./outages.js";
import { scriptedWebhook } from "./webhook.js";

const QUESTION = "phí ship về Huế bao nhiêu";
const METRICS_TOKEN = "a-long-enough-token";
const BAD_TOKEN = [400, { error: { code: 190 } }];

const readiness = async (url) => {
  const response = await fetch(`${url}/readyz`);
  return { code: response.status, ...(await response.json()) };
};

/** `/readyz`, the metrics and an alert all tell of the problem. */
function toldEverywhere(url, posts, { level, kind, words }) {
  return until(async () => {
    expect(await readiness(url)).toMatchObject({ level, problems: [{ kind }] });
    const metrics = await (
      await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } })
    ).text();
    expect(metrics).toContain(`tongdai_level{level="${level}"} 1`);
    expect(metrics).toContain(`kind="${kind}"`);
    expect(posts).toContainEqual(expect.objectContaining({ key: "level", text: expect.stringContaining(words) }));
  });
}

describe.each(OUTAGES)("with $name", { timeout: 60_000 }, ({ kind, prepare }) => {
  it("web chat gives the emergency line, everything says so, and it recovers by itself", async () => {
    const [outage, webhook] = [await prepare(), await scriptedWebhook()];
    const { app, url } = await serveBot({ ...outage.variables, ALERT_WEBHOOK_URL: webhook.url });
    const visitor = await visit(url);
    await outage.begin();

    expect((await visitor.say(QUESTION)).text).toContain("chưa tra được");
    await toldEverywhere(url, webhook.posts, { level: "emergency", kind, words: "hotline" });
    expect((await readiness(url)).code).toBe(503);

    const { token } = await (await call(url, "POST", "/tokens/generate")).json();
    const { conversationId, streamUrl } = await (await call(url, "POST", "/conversations", { token })).json();
    const heard = await listenTo(streamUrl);
    const body = { type: "message", text: "sạc phát nổ làm mình bị bỏng" };
    await call(url, "POST", `/conversations/${conversationId}/activities`, { token, body });
    await until(() => expect(heard.at(-1).text).toContain("115"));
    await until(() => expect(webhook.posts).toContainEqual(expect.objectContaining({ key: "work:safety_incident" })));

    await outage.end();
    await until(async () => expect(await readiness(url)).toMatchObject({ code: 200, level: "full", problems: [] }));
    expect((await visitor.say(QUESTION)).text).toMatch(/\d\.000đ/);
    await until(async () => expect(await app.desk.open(5)).toMatchObject([{ urgent: true, notes: [body.text] }]));
  });
});

describe("the health report", { timeout: 60_000 }, () => {
  it("tells of each broken file until it is mended, and shows its cells only to staff", async () => {
    const [webhook, dir] = [await scriptedWebhook(), demoShopWith({})];
    const bot = await serveBot({ SHOP_DIR: dir, ALERT_WEBHOOK_URL: webhook.url });
    const owner = await signIn(bot);
    const good = readFileSync(join(dir, "products.csv"));

    writeFileSync(join(dir, "products.csv"), "a,b\n1,2\n");
    await toldEverywhere(bot.url, webhook.posts, { level: "degraded", kind: "file-broken", words: "product file" });
    expect((await owner.get("level")).body.problems[0].findings[0]).toContain("products.csv");
    expect(JSON.stringify([await readiness(bot.url), webhook.posts])).not.toContain("products.csv");

    writeFileSync(join(dir, "shop.yaml"), "name: [");
    await until(() => expect(webhook.posts.at(-1).text).toContain("shop.yaml"));

    writeFileSync(join(dir, "products.csv"), good);
    await expect
      .poll(() => bot.app.level.report.problems, { timeout: 30_000 })
      .toMatchObject([{ subject: "shop.yaml" }]);
  });

  it("tells of a provider that refuses every call with 400", async () => {
    const webhook = await scriptedWebhook();
    const model = await scriptedModel((_, response) => refuse(response, 400, {}));
    const { app, url } = await serveBot({ ...model.variables, ALERT_WEBHOOK_URL: webhook.url });

    for (let count = 0; count < 4; count++)
      for (const text of ["vụ hôm trước tính sao", "cái đó sao rồi", "bị lỗi tiền hàng giao"])
        await customerOf(app).say(text);

    await toldEverywhere(url, webhook.posts, { level: "degraded", kind: "provider-refusing", words: "HTTP 400" });
  });

  it("is not ready until the lessons are learnt", async () => {
    const store = openSqliteStore();
    let finishReading = () => {};
    store.lessons.all = () =>
      new Promise((resolve) => {
        finishReading = () => resolve([]);
      });
    const { url } = await serveBot({}, { store });

    expect(await readiness(url)).toMatchObject({ code: 503, problems: [{ part: "lessons" }] });
    finishReading();

    await until(async () => expect((await readiness(url)).code).toBe(200));
  });
});

describe("a reply that does not reach its customer", { timeout: 60_000 }, () => {
  async function messenger() {
    const [platform, webhook] = [await messengerStandIn(), await scriptedWebhook()];
    const bot = await openChannel(platform, { METRICS_TOKEN, ALERT_WEBHOOK_URL: webhook.url });
    const owner = await signIn(bot);
    return {
      ...bot,
      posts: webhook.posts,
      write: (user = USER) => bot.post(platform.message(user, QUESTION)),
      waiting: async () => (await owner.get("inbox")).body.waiting,
      standings: async () => (await owner.get("reports")).body.total.standings,
    };
  }

  it("is in the inbox and not resolved while the token is refused, and leaves the inbox on arriving", async () => {
    const { url, platform, posts, write, waiting, standings, seen } = await messenger();
    platform.trouble = () => BAD_TOKEN;

    await write();

    await toldEverywhere(url, posts, { level: "degraded", kind: "channel-refusing", words: "MESSENGER_PAGE_TOKEN" });
    await until(async () => expect(await waiting()).toMatchObject([{ said: QUESTION, reasons: ["reply_held"] }]));
    await until(async () => expect(await standings()).toMatchObject({ answered: 0, handoff: 1 }));

    expect(posts.filter(({ key }) => !key.startsWith("work:"))).toMatchObject([{ key: "level" }]);

    platform.recover();
    await seen(1);
    await until(async () => expect(await waiting()).toEqual([]));
  });

  it("stays in the inbox when it is dropped, and blames the channel only when all are", async () => {
    const { app, platform, write, waiting, standings } = await messenger();
    for (const user of ["1", "2", "3"]) platform.outOfWindow.add(user);

    await write("1");
    await until(async () => expect(await waiting()).toMatchObject([{ reasons: ["reply_dropped"] }]));
    await until(async () => expect(await standings()).toMatchObject({ answered: 0, handoff: 1 }));
    expect(app.level.current).toBe("full");

    await Promise.all([write("2"), write("3")]);
    await until(() => expect(app.level.report.problems).toMatchObject([{ kind: "channel-refusing" }]));
  });
});
