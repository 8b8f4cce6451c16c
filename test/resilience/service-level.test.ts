import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { ServiceLevel } from "../../src/resilience/service-level.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function watched() {
  const parts = { model: "full", store: "full" };
  const level = new ServiceLevel();
  for (const name of Object.keys(parts))
    level.watch(name, () => (parts[name] === "full" ? [] : [{ kind: name, level: parts[name] }]));
  const levelIn = (seconds) => {
    vi.advanceTimersByTime(seconds * 1000);
    return level.current;
  };
  return { parts, level, levelIn };
}

describe("the service level", () => {
  it("falls at once, stays down while a part flaps, and rises when it has settled", () => {
    const { parts, levelIn } = watched();
    for (const state of ["fallback", "full", "fallback", "full", "fallback", "full"]) {
      parts.model = state;
      expect(levelIn(3)).toBe("fallback");
    }

    expect(levelIn(6)).toBe("full");
  });

  it("rises only as far as the trouble that is left", () => {
    const { parts, level, levelIn } = watched();
    Object.assign(parts, { model: "degraded", store: "emergency" });
    expect(levelIn(0)).toBe("emergency");

    parts.store = "full";

    expect(levelIn(3)).toBe("degraded");
    expect(level.report.problems).toMatchObject([{ part: "model" }]);
  });

  it("obeys a pin, except in a real emergency", () => {
    const { parts, level, levelIn } = watched();
    parts.model = "fallback";
    level.pinned = "full";
    expect(levelIn(0)).toBe("full");
    expect(level.report.problems).toHaveLength(1);

    parts.store = "emergency";

    expect(levelIn(0)).toBe("emergency");
  });
});
