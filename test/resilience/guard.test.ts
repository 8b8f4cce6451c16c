import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Guard } from "../../src/resilience/guard.js";
import { UpstreamError } from "../../src/resilience/upstream-error.js";
import { openSqliteStore } from "../../src/store/sqlite/store.js";
import { sendJson, serveLoopback } from "../support/loopback.js";

const within = (timeoutMs = 20_000, more = {}) => ({ signal: new AbortController().signal, timeoutMs, ...more });
const hang = () => new Promise<never>(() => {});
const fail = () => Promise.reject(new Error("down"));
const succeed = async () => "done";

/** An upstream that gives these answers in turn, and then 200. */
async function upstream(...answers: [status: number, headers?: object][]) {
  const times = [];
  const url = await serveLoopback((_request, _body, response) => {
    const [status, headers] = answers[times.push(performance.now()) - 1] ?? [200];
    sendJson(response, status, {}, headers);
  });
  const call = async (signal) => {
    const response = await fetch(url, { signal });
    if (!response.ok) throw UpstreamError.of(response);
    return response.status;
  };
  return { call, times };
}

async function trip(guard) {
  for (let count = 0; count < 3; count++) await guard.run(within(), fail).catch(() => {});
}

describe("retries", () => {
  it("get past a 503, and wait as long as Retry-After says", async () => {
    const { call, times } = await upstream([503], [429, { "retry-after": "0.3" }]);

    expect(await new Guard({ retries: 2 }).run(within(), call)).toBe(200);
    expect(times[2] - times[1]).toBeGreaterThanOrEqual(295);
  });

  it.each([
    ["a bad key", [401], {}, { fault: "denied", isPermanent: true }],
    ["a wrong request", [404], {}, { fault: "rejected", isPermanent: true }],
    ["a Retry-After past the time left", [429, { "retry-after": "60" }], {}, { retryAfterMs: 60_000 }],
    ["a write", [502], { once: true }, { status: 502, mayHaveRun: true }],
  ])("are not made for %s", async (_, answer, bounds, error) => {
    const { call, times } = await upstream(answer);

    await expect(new Guard({ retries: 2 }).run(within(20_000, bounds), call)).rejects.toMatchObject(error);
    expect(times).toHaveLength(1);
  });

  it("read a Retry-After that is a date, and ignore one that is nonsense", () => {
    const waitFor = (after) => UpstreamError.of({ status: 429, headers: new Headers({ "retry-after": after }) });

    expect(waitFor(new Date(Date.now() + 90_000).toUTCString()).retryAfterMs).toBeGreaterThan(60_000);
    expect(waitFor("soon").retryAfterMs).toBeUndefined();
  });
});

describe("the breaker", () => {
  it("opens on timeouts, cancels the calls, and then sends nothing", async () => {
    const guard = new Guard({ openMs: 60_000 });
    const call = vi.fn(hang);
    for (let count = 0; count < 3; count++)
      await expect(guard.run(within(200), call)).rejects.toMatchObject({ fault: "timeout" });

    await expect(guard.run(within(), call)).rejects.toMatchObject({ fault: "open", mayHaveRun: false });
    expect(call.mock.calls.map(([signal]) => signal.aborted)).toEqual([true, true, true]);
  });

  it("counts slow as failing, yet uses the answer", async () => {
    const guard = new Guard({ slowMs: 5, openMs: 60_000 });
    for (let count = 0; count < 3; count++) expect(await guard.run(within(), () => sleep(15, "late"))).toBe("late");

    expect(guard.isClosed).toBe(false);
  });

  it("opens when most calls fail, though never three in a row", async () => {
    const guard = new Guard({ openMs: 60_000 });
    for (let count = 0; count < 24; count++) await guard.run(within(), count % 3 ? fail : succeed).catch(() => {});

    expect(guard.isClosed).toBe(false);
  });

  it("holds neither wrong requests nor a caller's change of mind against the upstream", async () => {
    const guard = new Guard({ failuresToOpen: 1 });
    const caller = new AbortController();
    const leave = () => {
      caller.abort(new Error("left"));
      return hang();
    };

    await expect(guard.run(within(), (await upstream([400])).call)).rejects.toThrow("400");
    await expect(guard.run(within(20_000, { signal: caller.signal }), leave)).rejects.toThrow("left");
    expect(guard.status).toMatchObject({ isOpen: false, tries: { rejected: 1, cancelled: 1 } });
  });

  it("lets one trial call through, refuses the rest at once, and closes on its success", async () => {
    const guard = new Guard({ openMs: 10 });
    await trip(guard);
    await expect.poll(() => guard.isClosed).toBe(true);

    await guard.run(within(), () => expect(guard.run(within(), succeed)).rejects.toMatchObject({ fault: "open" }));

    expect(guard.status.isOpen).toBe(false);
  });

  it("with a probe, stays open until the probe succeeds", async () => {
    const probe = vi.fn(fail);
    const guard = new Guard({ openMs: 10, probe });
    onTestFinished(() => guard.close());
    await trip(guard);
    await expect.poll(() => probe.mock.calls.length).toBeGreaterThan(1);
    expect(guard.isClosed).toBe(false);

    probe.mockImplementation(succeed);

    await expect.poll(() => guard.isClosed).toBe(true);
  });
});

describe("limits", () => {
  it("serve the higher priority first", async () => {
    const guard = new Guard({ concurrency: 1 });
    const order = [];
    const run = (priority) => guard.run(within(20_000, { priority }), async () => order.push(priority));

    await Promise.all([run(0), run(10), run(90), run(50)]);

    expect(order).toEqual([0, 90, 50, 10]);
  });

  it("refuse what the rate has no room for, without blaming the upstream", async () => {
    const guard = new Guard({ rate: { calls: 1, perMs: 60_000 }, failuresToOpen: 1 });
    await guard.run(within(), succeed);

    await expect(guard.run(within(40), succeed)).rejects.toMatchObject({ fault: "busy" });
    expect(guard.status).toMatchObject({ isOpen: false, queued: 0, running: 0 });
  });

  it("share a rate between instances through the store", async () => {
    const store = openSqliteStore();
    onTestFinished(() => store.close());
    const rate = { calls: 1, perMs: 60_000, shared: { counters: store.counters, key: "rate:shop" } };
    await new Guard({ rate }).run(within(), succeed);

    await expect(new Guard({ rate }).run(within(), succeed)).rejects.toMatchObject({ fault: "busy" });
  });
});
