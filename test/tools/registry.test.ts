import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { ToolRegistry } from "../../src/tools/registry.js";
import type { Tool, ToolContext } from "../../src/tools/tool.js";
import { anOrder } from "../support/stand-ins/sample-shop.js";
import { asker } from "../support/tool-context.js";

const aTool = (parts: Partial<Tool> = {}): Tool => ({
  name: "look",
  description: "Looks.",
  input: z.looseObject({ id: z.number() }),
  readOnly: true,
  personal: false,
  run: async () => "seen",
  ...parts,
});

function registryOf(...tools: Tool[]) {
  const registry = new ToolRegistry();
  for (const tool of tools) registry.add(tool);
  return registry;
}

/** A tool whose calls end only when the test says. */
function held(parts: Partial<Tool> = {}) {
  const calls: { input: unknown; context: ToolContext; finish(value: unknown): void }[] = [];
  const run: Tool["run"] = (input, context) => new Promise((finish) => calls.push({ input, context, finish }));
  const reached = (count: number) => vi.waitFor(() => expect(calls).toHaveLength(count), 5000);
  const registry = registryOf(aTool({ run, ...parts, limits: { timeoutMs: 20_000, ...parts.limits } }));
  return { calls, reached, registry };
}

function counting(parts: Partial<Tool>) {
  let runs = 0;
  return registryOf(aTool({ run: async () => ++runs, ...parts }));
}

const result = (value: unknown) => ({ kind: "result", value });

describe("the tool registry", () => {
  it("finds tools by name and by server, and describes them", () => {
    const registry = registryOf(...["look", "crm_a", "crm_b", "crm2_a"].map((name) => aTool({ name })));
    expect(registry.named(["crm_*", "crm_a", "look", "gone"]).map(({ name }) => name)).toEqual([
      "look",
      "crm_a",
      "crm_b",
    ]);
    expect(registry.offerOf(aTool()).parameters).toMatchObject({ type: "object", required: ["id"] });
    expect(() => registry.add(aTool())).toThrow("already");
    expect(() => registry.add(aTool({ name: "a b" }))).toThrow("name");
  });

  it("tells the model what is wrong with a call, and runs nothing", async () => {
    const { registry, calls } = held();
    expect(await registry.call("look", { id: "x" }, asker())).toEqual({
      kind: "invalid",
      problem: expect.stringContaining("id"),
    });
    expect((await registry.call("gone", {}, asker())).kind).toBe("invalid");
    expect(calls).toEqual([]);
  });

  it("reports a failure without its message, and stops calling a tool that keeps failing", async () => {
    const registry = registryOf(aTool({ run: () => Promise.reject(new Error("0901555234")) }));
    const results = [];
    for (let id = 0; id < 4; id++) results.push(await registry.call("look", { id }, asker()));
    expect(results[0]).toEqual({ kind: "failed", reason: "unavailable" });
    expect(results[3]).toEqual({ kind: "failed", reason: "open" });
    expect(registry.stats.get("look")).toMatchObject({ calls: 4, failed: 4 });
  });

  it("times a tool out and cancels it", async () => {
    const { registry, calls } = held({ limits: { timeoutMs: 300 } });
    expect(await registry.call("look", { id: 1 }, asker())).toEqual({ kind: "failed", reason: "timeout" });
    expect(calls[0]?.context.signal.aborted).toBe(true);
  });

  it("refuses a result too long for a model", async () => {
    const registry = registryOf(aTool({ run: async () => "x".repeat(70_000) }));
    expect((await registry.call("look", { id: 1 }, asker())).kind).toBe("invalid");
  });

  it("caps calls at once, and lets the higher priority go first", async () => {
    const { registry, calls, reached } = held({ limits: { concurrency: 1 } });
    const all = [1, 2, 9].map((id) => registry.call("look", { id }, asker({ priority: id })));
    for (const count of [1, 2, 3]) {
      await reached(count);
      calls.at(-1)?.finish(null);
    }
    await Promise.all(all);
    expect(calls.map(({ input }) => input)).toEqual([{ id: 1 }, { id: 9 }, { id: 2 }]);
  });

  it("turns away calls beyond the rate", async () => {
    const registry = counting({ limits: { callsPerMinute: 2, timeoutMs: 600 } });
    const results = await Promise.all([1, 2, 3].map((id) => registry.call("look", { id }, asker())));
    expect(results).toEqual([result(1), result(2), { kind: "failed", reason: "busy" }]);
  });
});

describe("identical calls in flight", () => {
  it("are made once, and outlive the caller who began them", async () => {
    const { registry, calls, reached } = held();
    const leaving = new AbortController();
    const first = registry.call("look", { id: 1, a: 1, b: 2 }, asker({ signal: leaving.signal }));
    const second = registry.call("look", { b: 2, a: 1, id: 1 }, asker({ customer: "web:binh" }));
    await reached(1);
    leaving.abort();
    expect(await first).toEqual({ kind: "failed", reason: "cancelled" });
    expect(calls[0]?.context.signal.aborted).toBe(false);
    calls[0]?.finish("seen");
    expect(await second).toEqual(result("seen"));
    expect(registry.stats.get("look")).toMatchObject({ calls: 2, ran: 1, shared: 1 });
  });

  it("are cancelled when nobody waits", async () => {
    const { registry, calls, reached } = held();
    const leaving = new AbortController();
    const call = registry.call("look", { id: 1 }, asker({ signal: leaving.signal }));
    await reached(1);
    leaving.abort();
    await call;
    expect(calls[0]?.context.signal.aborted).toBe(true);
  });

  it.each([{ personal: true }, { readOnly: false }])("are each made for a tool with %o", async (parts) => {
    const registry = counting(parts);
    const { signal } = asker();
    const both = ["an", "binh"].map((customer) => registry.call("look", { id: 1 }, asker({ customer, signal })));
    expect(await Promise.all(both)).toEqual([result(1), result(2)]);
  });
});

describe("the read cache", () => {
  const limits = { cacheMs: 60_000 };

  it("keeps a result for its lifetime only", async () => {
    const registry = counting({ limits: { cacheMs: 30 } });
    await registry.call("look", { id: 1 }, asker());
    await vi.waitFor(async () => expect(await registry.call("look", { id: 1 }, asker())).toEqual(result(2)), 5000);
  });

  it.each([
    ["shares a public result", { limits }, 1],
    ["keeps nothing unless asked to", {}, 2],
    ["never keeps a write", { limits, readOnly: false }, 2],
    ["never gives one customer another's result", { limits, personal: true }, 2],
  ])("%s", async (_, parts, second) => {
    const registry = counting(parts);
    await registry.call("look", { id: 1 }, asker());
    expect(await registry.call("look", { id: 1 }, asker({ customer: "web:binh" }))).toEqual(result(second));
  });

  it("gives a personal result back only with the same proof", async () => {
    const registry = counting({ limits, personal: true });
    await registry.call("look", { id: 1 }, asker({}, [anOrder()]));
    expect(await registry.call("look", { id: 1 }, asker({}, [anOrder()]))).toEqual(result(1));
    expect(await registry.call("look", { id: 1 }, asker())).toEqual(result(2));
  });

  it("drops a read that was in flight during a write", async () => {
    const { registry, calls, reached } = held({ limits });
    registry.add(aTool({ name: "change", readOnly: false }));
    const before = registry.call("look", { id: 1 }, asker());
    await reached(1);
    await registry.call("change", { id: 1 }, asker());
    calls[0]?.finish("old");
    await before;
    const after = registry.call("look", { id: 1 }, asker());
    await reached(2);
    calls[1]?.finish("new");
    expect(await after).toEqual(result("new"));
  });
});
