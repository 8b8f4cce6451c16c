// The messages here are made up and model-written.
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Alerts, alertSchema } from "../../src/jobs/alerts.js";
import { AlertsWebhook } from "../../src/jobs/alerts-webhook.js";
import { Spool } from "../../src/jobs/spool.js";
import { openSqliteStore } from "../../src/store/sqlite/store.js";
import { guestOf } from "../requests/support.js";
import { serveBot } from "../support/bot.js";
import { hasRedis } from "../support/redis.js";
import { scratchDir } from "../support/scratch.js";
import { until } from "../support/until.js";
import { lostRedis } from "./outages.js";
import { scriptedWebhook } from "./webhook.js";

const log = pino({ level: "silent" });
const NEWS = { key: "work", title: "Urgent" };

function filesIn(dataDir: string) {
  const paths = readdirSync(join(dataDir, "spool"), { recursive: true }).map((name) => join(dataDir, "spool", name));
  return paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path, "utf8"));
}

/** Processes on one store and one folder. The first post hangs for good, as that of a process that died. */
async function dyingInMidPost() {
  const [dataDir, store] = [scratchDir(), openSqliteStore()];
  onTestFinished(() => store.close());
  const hung = vi.fn();
  const { url, posts } = await scriptedWebhook((count) => (count === 1 ? hung() : 200));
  const start = () =>
    new Alerts(new AlertsWebhook(url, "Tiệm"), store.values, log, new Spool(dataDir, "alerts", alertSchema, log));
  return { dataDir, posts, start, death: () => until(() => expect(hung).toHaveBeenCalled()) };
}

describe("a process that dies", { timeout: 60_000 }, () => {
  it("leaves the news that it was posting to the next, which tells it once", async () => {
    const { dataDir, posts, start, death } = await dyingInMidPost();
    void start().send(NEWS);
    await death();

    await start().close();
    await start().close();

    expect(posts).toMatchObject([NEWS]);
    expect(filesIn(dataDir).join("").trim()).toBe("");
  });

  it("does not keep another from telling of the trouble that it was posting", async () => {
    const { posts, start, death } = await dyingInMidPost();
    void start().track("level", { title: "Down" }, "Well");
    await death();
    const other = start();

    await other.track("level", { title: "Down" }, "Well");
    expect(posts).toEqual([]);
    vi.setSystemTime(Date.now() + 60_000);
    onTestFinished(() => vi.useRealTimers());
    await other.track("level", { title: "Down" }, "Well");

    expect(posts).toMatchObject([{ title: "Down" }]);
  });

  it.skipIf(!hasRedis)("leaves the urgent messages of an outage to the next, in no new room", async () => {
    const [outage, dataDir, afterCrash] = [await lostRedis(), scratchDir(), scratchDir()];
    const { app } = await serveBot({ ...outage.variables, DATA_DIR: dataDir });
    const room = filesIn(dataDir).map((text) => Buffer.byteLength(text));
    await outage.begin();
    await until(() => expect(app.store.isUp).toBe(false));
    const notes = ["sạc phát nổ làm mình bị bỏng", "máy sấy bốc cháy, con mình bị bỏng tay"];
    const guest = guestOf(app);
    for (const note of notes) await guest.say(note);
    expect(filesIn(dataDir).map((text) => Buffer.byteLength(text))).toEqual(room);

    cpSync(join(dataDir, "spool"), join(afterCrash, "spool"), { recursive: true });
    const next = await serveBot({ DATA_DIR: afterCrash });

    await until(async () => expect(await next.app.desk.open()).toMatchObject([{ urgent: true, notes }]));
    await until(() => expect(filesIn(afterCrash).join("").trim()).toBe(""));
  });
});
