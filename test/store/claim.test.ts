import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { packagePath } from "../../src/settings/paths.js";
import { start } from "../../src/start.js";
import { customerOf } from "../support/bot.js";
import { tongdai } from "../support/command.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { scratchDir } from "../support/scratch.js";

const ownFolder = () => ({ DATA_DIR: scratchDir(), PORT: "0", LOG_LEVEL: "silent" });

async function serve(settings) {
  const bot = await start({ settings });
  onTestFinished(bot.close);
  return bot;
}

async function leaveTicket(settings) {
  const { app, close } = await serve(settings);
  await customerOf(app).say("cho gặp nhân viên");
  await close();
}

it("lets one process serve a DATA_DIR, commands beside it, and the next once it has crashed", async () => {
  const env = ownFolder();
  await leaveTicket(env);
  const first = spawn(process.execPath, [packagePath("dist/cli/main.js"), "serve"], { env, cwd: scratchDir() });
  onTestFinished(() => void first.kill("SIGKILL"));
  await once(first.stdout, "data");

  await expect(serve(env)).rejects.toThrow("another tongdai is using");
  expect((await tongdai(["tickets"], { env })).out).toContain("cho gặp nhân viên");
  expect((await tongdai(["store", "move", "redis"], { env })).err).toContain("another tongdai is using");

  first.kill("SIGKILL");
  await once(first, "exit");
  await serve(env);
  await expect(serve(env)).rejects.toThrow("another tongdai is using");
});

describe.skipIf(!hasRedis)("a start that would abandon data", () => {
  it("is refused both ways until the store has been moved", async () => {
    const embedded = ownFolder();
    const env = { ...embedded, REDIS_URL: (await startRedis()).url };
    await leaveTicket(embedded);

    await expect(serve(env)).rejects.toThrow("tongdai store move");
    expect((await tongdai(["store", "move", "redis"], { env })).out).toContain("tickets: 1");
    await leaveTicket(env);
    await expect(serve(embedded)).rejects.toThrow("tongdai store move embedded");
    await expect(serve({ ...env, REDIS_URL: `${env.REDIS_URL}/1` })).rejects.toThrow("was last in Redis at");
    await tongdai(["store", "move", "embedded"], { env });

    await expect(serve(env)).rejects.toThrow("moved out of this store");
    expect(await (await serve(embedded)).app.store.tickets.open(9)).toHaveLength(2);
  });

  it("goes ahead once the owner accepts that", async () => {
    const embedded = ownFolder();
    const env = { ...embedded, REDIS_URL: (await startRedis()).url };
    await leaveTicket(embedded);

    await tongdai(["store", "accept"], { env });
    expect(await (await serve(env)).app.store.tickets.open(9)).toEqual([]);
    await tongdai(["store", "accept"], { env: embedded });

    expect(await (await serve(embedded)).app.store.tickets.open(9)).toHaveLength(1);
  });

  it("is not one on a Redis that is in use already, nor one that leaves an unused store", async () => {
    const { url } = await startRedis();
    const [used, unused] = [ownFolder(), ownFolder()];
    await leaveTicket(used);
    await (await serve(unused)).close();

    await leaveTicket({ ...unused, REDIS_URL: url });

    const instances = [await serve({ ...used, REDIS_URL: url }), await serve({ ...used, REDIS_URL: url })];
    for (const { app } of instances) expect(await app.store.tickets.open(9)).toHaveLength(1);
  });
});
