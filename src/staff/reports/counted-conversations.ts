import { setImmediate as letOthersRun } from "node:timers/promises";
import { countsOf } from "../../conversation/counts.js";
import { requestsOf, visitAfter } from "../../conversation/visit.js";
import { sum } from "../../domain/lists.js";
import type { TurnRecord } from "../../domain/turn.js";
import { shortfallOf, type Visit, visitStatusSchema } from "../../domain/visit.js";
import { shorten } from "../../language/format.js";
import { readMemory } from "../../store/parse.js";
import type { Store } from "../../store/ports.js";
import { periodsOf } from "./report.js";
import type { CountedConversation, CountedPage, ReportRange } from "./wire.js";

export const ROWS_A_PAGE = 50;
export const MOST_TURNS = 500;
/** A conversation stays listed under a figure that it has since left, so more are read than are shown. */
const MOST_READ = 1000;
const LONGEST_SAID = 140;

/** The figures that are sums of others. */
const SUMS = new Map([
  ["conversations", visitStatusSchema.options.map((standing) => `visits:${standing}`)],
  ["resolved", ["visits:answered", "visits:confirmed"]],
]);

interface Replayed {
  visit: Visit;
  turns: TurnRecord[];
  /** What it adds to the figure, and the turn that last did. */
  amount: number;
  cause?: TurnRecord;
}

/** Counts a transcript again as its turns were counted, so that the list and the figure cannot disagree. */
function replay(turns: TurnRecord[], names: string[], since: number): Replayed[] {
  const visits = new Map<number, Replayed>();
  let state: { visit?: Visit; lastTurnAt?: number } = {};
  for (const turn of turns) {
    const visit = visitAfter(state, turn);
    const counts = countsOf(turn, state.visit, visit).filter(({ at }) => at >= since);
    state = { visit, lastTurnAt: Math.max(turn.at, state.lastTurnAt ?? 0) };
    if (!visit) continue;
    const added = sum(counts.flatMap(({ tally }) => names.map((name) => tally[name] ?? 0)));
    const { turns: earlier = [], amount = 0, cause } = visits.get(visit.beganAt) ?? {};
    visits.set(visit.beganAt, {
      visit,
      turns: [...earlier, turn],
      amount: amount + added,
      cause: added > 0 ? turn : cause,
    });
  }
  return [...visits.values()].filter(({ amount }) => amount > 0);
}

function saidIn({ turns, cause }: Replayed, figure: string): string {
  const cart = figure === "carts" ? turns.findLast(({ progress }) => progress?.cart.length)?.progress?.cart : undefined;
  if (cart)
    return cart.map(({ quantity, product, options }) => [`${quantity} × ${product}`, ...options].join(", ")).join("; ");
  const asked = [...(cause ? [cause] : []), ...turns].find((turn) => turn.said && requestsOf(turn).length > 0);
  return (asked ?? turns.find(({ said }) => said))?.said ?? "";
}

/** The visits that make up a figure, by its name in the tallies. */
export async function visitsBehind(
  { directory, conversations }: Store,
  figure: string,
  range: ReportRange,
  from: number,
): Promise<CountedPage> {
  const since = periodsOf(range)[0]?.start ?? 0;
  const names = SUMS.get(figure) ?? [figure];
  const most = from + MOST_READ;
  const candidates = (await (SUMS.has(figure) ? directory.recent(most) : directory.withFigure(figure, most))).slice(
    from,
  );
  const rows: CountedConversation[] = [];
  const page = (next?: number): CountedPage => ({ rows: rows.sort((a, b) => b.at - a.at), next });
  for (const [read, conversation] of candidates.entries()) {
    if (rows.length >= ROWS_A_PAGE) return page(from + read);
    const memory = await readMemory(conversations, conversation);
    if (memory?.lastTurnAt !== undefined && memory.lastTurnAt < since) return page();
    for (const replayed of replay(await conversations.transcript(conversation, MOST_TURNS), names, since)) {
      const { visit } = replayed;
      const shortfall = visit.standing === "unresolved" ? shortfallOf(visit) : undefined;
      const said = shorten(saidIn(replayed, figure), LONGEST_SAID);
      rows.push({
        conversation,
        name: memory?.contact.name,
        at: visit.beganAt,
        said,
        standing: visit.standing,
        shortfall,
      });
    }
    await letOthersRun();
  }
  return page(candidates.length >= MOST_READ ? from + candidates.length : undefined);
}
