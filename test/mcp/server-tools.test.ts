import { describe, expect, it } from "vitest";
import { startBot } from "../support/bot.js";
import { entriesOf, eventually, serveLoyalty, stdio } from "../support/mcp/servers.js";
import { anOrder } from "../support/stand-ins/sample-shop.js";
import { asker } from "../support/tool-context.js";

const marks = {
  identity: { phone: "phone" },
  timeoutMs: 10_000,
  tools: {
    points: { readOnly: true, cacheMs: 60_000 },
    tier: { readOnly: true },
    "process.info": { readOnly: true },
    hang: { readOnly: true, timeoutMs: 200 },
  },
};

async function start(server: object = stdio("loyalty"), variables = {}) {
  const app = await startBot({}, { mcpServers: entriesOf({ club: { ...server, ...marks } }, variables) });
  await app.mcp.settled();
  const call = (name: string, input = {}, orders = [anOrder()]) =>
    app.tools.call(`club_${name}`, input, asker({}, orders));
  const info = async () => ((await call("process_info")) as { value: { pid: number; names: string[] } }).value;
  return { ...app, call, info };
}

describe("an MCP server's tools", () => {
  it("are read-only when the shop says so, whatever the server hints", async () => {
    const { tools } = await start();
    expect(tools.named(["club_*"])).toHaveLength(6);
    expect(tools.get("club_points")?.readOnly).toBe(true);
    expect(tools.get("club_redeem")?.readOnly).toBe(false);
  });

  it("are only the read-only ones with writes: false", async () => {
    const { tools } = await start({ ...stdio("loyalty"), writes: false });
    expect(tools.named(["club_points", "club_redeem"]).map(({ name }) => name)).toEqual(["club_points"]);
  });

  it("get the phone from a proved order, never from the model", async () => {
    const { tools, call } = await start();
    expect(JSON.stringify(tools.named(["club_*"]).map(tools.offerOf))).not.toContain("phone");
    expect(await call("points")).toEqual({ kind: "result", value: { endsIn: "5234", points: 120 } });
    expect((await call("points", { phone: "0902555999" })).kind).toBe("invalid");
    const needsProof = { kind: "invalid", problem: expect.stringContaining("must first give") };
    expect(await call("points", {}, [])).toEqual(needsProof);
    expect(await call("points", {}, [anOrder({ code: "TD12345678", phone: "0902555999" })])).toEqual(needsProof);
  });

  it("show a write in the next read, and never call a refused one done", async () => {
    const { call } = await start();
    await call("points");
    await call("redeem", { amount: 20 });
    expect(await call("points")).toMatchObject({ value: { points: 100 } });
    expect(await call("redeem", { amount: 500 })).toEqual({ kind: "failed", reason: "refused" });
  });

  it("stay usable after refusals and a timeout", async () => {
    const { call, info } = await start();
    const { pid } = await info();
    for (let tries = 0; tries < 5; tries++) {
      expect(await call("tier", { name: "x" })).toEqual({ kind: "invalid", problem: "No such tier." });
    }
    expect(await call("hang")).toEqual({ kind: "failed", reason: "timeout" });
    expect((await info()).pid).toBe(pid);
  });

  it("follow the server's list as it changes", async () => {
    const { tools, call } = await start();
    await call("grow");
    await eventually(() => expect(tools.get("club_birthday")).toBeDefined());
  });
});

describe("an MCP connection", () => {
  it("gives a process only the variables named for it, and ends it on closing", async () => {
    const { info, mcp } = await start({ ...stdio("loyalty"), envFrom: { KEY: "CLUB_KEY" } }, { CLUB_KEY: "made-up" });
    const seen = await info();
    expect(seen).toMatchObject({ key: "made-up", names: expect.not.arrayContaining(["VITEST"]) });
    await mcp.close();
    expect(() => process.kill(seen.pid, 0)).toThrow();
  });

  it("starts a process again when it dies", async () => {
    const { info } = await start();
    const { pid } = await info();
    process.kill(pid, "SIGKILL");
    await eventually(async () => expect((await info()).pid).not.toBe(pid));
  });

  it("does not hold up the start for a process that never answers", async () => {
    const silent = { command: process.execPath, args: ["-e", "process.stdin.resume()"] };
    const { mcp, tools } = await startBot({}, { mcpServers: entriesOf({ club: silent }) });
    expect((await tools.call("shop_info", {}, asker())).kind).toBe("result");
    expect(mcp.connections[0]).toMatchObject({ isConnected: false, failure: undefined });
  });

  it("finds an HTTP server that starts late, and again after it forgets the session", async () => {
    const first = await serveLoyalty();
    await first.stop();
    const { info, tools } = await start({ url: first.url, tokenFrom: "TOKEN" }, { TOKEN: "made-up-token" });
    expect(tools.named(["club_*"])).toEqual([]);
    const second = await serveLoyalty(first.port);
    const pid = await eventually(async () => (await info()).pid);
    await second.stop();
    await serveLoyalty(first.port);
    await eventually(async () => expect((await info()).pid).not.toBe(pid));
  });
});
