import { MIDDLING_SHOP } from "../large-shop.js";
import { Mix } from "../mix/mix.js";
import { Crowd, requireWholeTurns } from "../support/crowd.js";
import { figure, inTurn, megabytes, range } from "../support/figures.js";
import { type Findings, table, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { startTongdai } from "../support/servers.js";

const STRETCHES = 10;
/** A shorter run can show a leak, but not that there is none. */
const LONG_ENOUGH = 1_000_000;
/** Resident memory moves with the allocator's mood, so it is given more room than the live heap. */
const MOST_GROWTH = { heap: 0.05, resident: 0.1 };
const METHOD = `One server takes the load of "Turns a second" without a pause. Garbage is collected before each reading.`;

export async function measure(scope: Scope): Promise<Findings> {
  const stretch = Math.ceil(scope.options.turns / STRETCHES);
  const bot = await startTongdai(scope, { SHOP_DIR: scope.shop(MIDDLING_SHOP) });
  const crowd = new Crowd(new Mix(MIDDLING_SHOP), [bot]);
  const samples = await inTurn(range(STRETCHES), async (at) => {
    const { cpuMs } = await crowd.press((turns) => turns < stretch);
    const { heapUsed, rss } = await bot.usage("collect");
    return {
      Turns: (at + 1) * stretch,
      "Live heap, MB": megabytes(heapUsed),
      "Resident, MB": megabytes(rss),
      "CPU a turn, ms": cpuMs,
    };
  });
  await requireWholeTurns(bot);

  const overSecondHalf = (column: "Live heap, MB" | "Resident, MB") => {
    const [from = 0, to = 0] = [STRETCHES / 2 - 1, -1].map((at) => samples.at(at)?.[column]);
    return { growth: to / from - 1, text: `${figure(from)} to ${figure(to)} MB` };
  };
  const [heap, resident] = [overSecondHalf("Live heap, MB"), overSecondHalf("Resident, MB")];
  const isFlat = heap.growth < MOST_GROWTH.heap && resident.growth < MOST_GROWTH.resident;
  return {
    details: [METHOD, table(samples)],
    targets: [
      {
        measure: `Memory over the second half of ${figure(stretch * STRETCHES)} turns`,
        ours: `heap ${heap.text}, resident ${resident.text}`,
        target: `flat over a million: within ${100 * MOST_GROWTH.heap}% and ${100 * MOST_GROWTH.resident}%`,
        result: isFlat && scope.options.turns < LONG_ENOUGH ? "reported" : verdict(isFlat),
      },
    ],
  };
}
