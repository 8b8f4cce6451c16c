// The neighbouring row, or the rule for the other case, is easily mistaken for the answer. Both together are never wrong.
import type { IndexedExcerpt } from "./excerpt-index.js";
import { LENGTH } from "./excerpts.js";
import { pointedText } from "./pointed.js";
import type { WeighedQuestion } from "./question.js";
import { kindsIn } from "./terms.js";

interface Sending {
  text: string;
  sent: IndexedExcerpt[];
}

/** The excerpts that rank almost as high as the best, and those that rank within sight of it. */
type RunnersUp = Record<"close" | "near", IndexedExcerpt[]>;

const MOST_ROWS = 3;

const prefixOf = ({ text, body }: IndexedExcerpt): string => text.slice(0, text.length - body.length);

const isRow = ({ isEntry, isOverview }: IndexedExcerpt): boolean => isEntry && !isOverview;

/** Rows of one list in the page's order, under their one lead-in. */
function listOf(rows: IndexedExcerpt[]): string {
  const lines = rows.toSorted((a, b) => a.position - b.position).map(({ body }) => `- ${body}`);
  return (rows[0] ? prefixOf(rows[0]).replace(/- $/, "") : "") + lines.join("\n");
}

function withRows(best: IndexedExcerpt, close: IndexedExcerpt[]): Sending | undefined {
  const sent = [best];
  for (const row of close) {
    const isSibling = isRow(best) && isRow(row) && row.passage === best.passage && prefixOf(row) === prefixOf(best);
    const isNew = !sent.some(({ body }) => body.includes(row.focus));
    if (isSibling && isNew && sent.length < MOST_ROWS && listOf([...sent, row]).length <= LENGTH.joined) sent.push(row);
  }
  return sent.length > 1 ? { text: listOf(sent), sent } : undefined;
}

/** Who pays differs for a fault and a change of mind, and a question that names neither gets both. */
function withOtherCase(best: IndexedExcerpt, near: IndexedExcerpt[], question: WeighedQuestion): Sending | undefined {
  const nameOf = ({ label, heading }: IndexedExcerpt): string => label || heading;
  const isRule = (each: IndexedExcerpt): boolean =>
    each.page === best.page &&
    nameOf(each) !== each.page &&
    !each.isOverview &&
    !each.isEntry &&
    question.asks.some((kind) => kindsIn(each.focus).has(kind));
  const isOther = (each: IndexedExcerpt): boolean => each.case !== best.case && nameOf(each) !== nameOf(best);
  const other = best.case && !question.case && isRule(best) ? near.filter(isRule).find(isOther) : undefined;
  if (!other) return undefined;
  const lines = [best, other].map((each) =>
    each.focus.startsWith(nameOf(each)) ? `- ${each.focus}` : `- ${nameOf(each)}: ${each.focus}`,
  );
  const text = [`${best.page}:`, ...lines].join("\n");
  return text.length <= LENGTH.joined ? { text, sent: [best, other] } : undefined;
}

/** The best excerpt's text, with those runners-up that may be what was meant and are short enough. */
export function withSiblings(best: IndexedExcerpt, { close, near }: RunnersUp, question: WeighedQuestion): Sending {
  const kept = close.filter(({ passage }) => passage === best.passage).map(({ focus }) => focus);
  const alone = { text: pointedText(best, question, kept), sent: [best] };
  return withRows(best, close) ?? withOtherCase(best, near, question) ?? alone;
}
