import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Alerts } from "../../src/jobs/alerts.js";
import { AlertsWebhook } from "../../src/jobs/alerts-webhook.js";
import { openSqliteStore } from "../../src/store/sqlite/store.js";
import { scriptedWebhook } from "./webhook.js";

const DOWN = { title: "Down" };

async function fleet(format?, statusOf?) {
  vi.setSystemTime(Date.now());
  onTestFinished(() => vi.useRealTimers());
  const { url, posts } = await scriptedWebhook(statusOf);
  const store = openSqliteStore();
  onTestFinished(() => store.close());
  const instance = (values = store.values) =>
    new Alerts(new AlertsWebhook(url, "Tiệm", format), values, pino({ level: "silent" }));
  return { instance, posts, store, titles: () => posts.map(({ title }) => title) };
}

/** Ten seconds later, each instance in turn reports what it sees. */
async function round(...reports) {
  vi.setSystemTime(Date.now() + 10_000);
  for (const [alerts, trouble] of reports) await alerts.track("level", trouble, "Well");
}

describe("alerts", () => {
  it("tell of a trouble once across instances, and of its end only when all are well", async () => {
    const { instance, titles } = await fleet();
    const [a, b] = [instance(), instance()];

    await round([a, DOWN], [b, DOWN]);
    await round([a, DOWN], [b, undefined]);
    expect(titles()).toEqual(["Down"]);

    await round([a, { title: "Worse" }], [b, undefined]);
    await round([a, undefined], [b, undefined]);
    await round([a, DOWN], [b, DOWN]);
    expect(titles()).toEqual(["Down", "Worse", "Well", "Down"]);
  });

  it("tell of a recovery that a restart brought", async () => {
    const { instance, posts } = await fleet();

    await round([instance(), DOWN]);
    await round([instance(), undefined]);

    expect(posts).toMatchObject([{ shop: "Tiệm", key: "level", status: "firing" }, { status: "resolved" }]);
  });

  it("go out once while the store is down, and again when it is back", async () => {
    const { instance, store, titles } = await fleet();
    let isDown = true;
    const flaky = new Proxy(store.values, {
      get:
        (values, method) =>
        (...input) =>
          isDown ? Promise.reject(new Error()) : values[method](...input),
    });
    const alerts = instance(flaky);

    await round([alerts, DOWN], [alerts, DOWN]);
    isDown = false;
    for (let count = 0; count < 3; count++) await round([alerts, undefined]);

    expect(titles()).toEqual(["Down", "Well"]);
  });

  it("are tried again in a later round when the webhook fails", async () => {
    const { instance, titles } = await fleet("json", (count) => (count <= 3 ? 503 : 200));

    await round([instance(), DOWN]);
    expect(titles()).toEqual([]);
    await round([instance(), DOWN]);

    expect(titles()).toEqual(["Down"]);
  });

  it("send a piece of news once, as plain text for Slack", async () => {
    const { instance, posts } = await fleet("slack");
    const news = { key: "file", title: "A file is broken", text: "<!channel> & co" };

    await Promise.all([instance().send(news), instance().send(news)]);

    expect(posts).toMatchObject([{ text: "Tiệm: A file is broken\n&lt;!channel&gt; &amp; co", mrkdwn: false }]);
  });

  it("do not wait behind those that hang", async () => {
    const hung = [];
    const { instance, titles } = await fleet("json", (count) => (count <= 2 ? void hung.push(count) : 200));
    const alerts = instance();
    void alerts.send({ key: "work", title: "Waiting" });
    void alerts.track("level", DOWN, "Well");
    await vi.waitFor(() => expect(hung).toHaveLength(2));

    await alerts.send({ key: "work", title: "Urgent" });
    await alerts.track("level", { title: "Worse" }, "Well");

    expect(titles()).toEqual(["Urgent", "Worse"]);
  });

  it("keep trying a piece of news until the webhook takes it", async () => {
    const { instance, titles } = await fleet("json", (count) => (count <= 3 ? 503 : 200));

    await instance().send({ key: "work", title: "Urgent" });

    expect(titles()).toEqual(["Urgent"]);
  });

  it("reach Teams as a card that is not read as Markdown", async () => {
    const { instance, posts } = await fleet("teams");

    await instance().send({ key: "file", title: "Broken", text: "[a](b)" });

    expect(posts[0].attachments[0].content.body[1].inlines).toMatchObject([{ type: "TextRun", text: "[a](b)" }]);
  });
});
