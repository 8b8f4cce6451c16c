import type { Span } from "../../domain/reading.js";
import { isPlainCode } from "./by-code.js";
import { byName, type NameMatch } from "./by-name.js";
import { madeIn } from "./by-wanted.js";
import type { GoodsClause } from "./clause.js";
import {
  follows,
  isForeign,
  isMeasure,
  isModel,
  isTalk,
  leadsName,
  type NamePart,
  says,
  termAfter,
  textOf,
} from "./name-parts.js";
import { factsOf, isFigureFor } from "./statements.js";
import type { WordIndex } from "./word-index.js";

/** So many of the products that a name fits show well enough how it can go on. */
const MOST_SAMPLED = 500;
/** A bare number below this, after a name that does not have it, is more likely a count. */
const SMALLEST_BARE_MODEL = 10;

function namingOf(clause: GoodsClause, span: Span): NameMatch {
  const naming = byName(clause.partsIn(span), clause.index);
  return { ...naming, entries: naming.matched.length > 0 ? naming.entries.slice(0, MOST_SAMPLED) : [] };
}

/** Whether a number or a code after a name is its model: it stands where those of the shop's own do. */
function isInModelsPlace(
  part: NamePart,
  last: NamePart,
  { entries, matched, strange }: NameMatch,
  index: WordIndex,
): boolean {
  const isCode = (term: string): boolean => /\d/.test(term) && !index.measures.has(term);
  if (index.language.is(part.words, "sizeName")) return false;
  return part.isJoined || strange.includes(last) || entries.some((entry) => isCode(termAfter(entry, matched)));
}

/** Whether the part after a name is more of it: a word that its products have, or one that stands where their model does. */
function goesOn(clause: GoodsClause, span: Span): boolean {
  const { index } = clause;
  const [last, part, next] = clause.parts.slice(span.to - 1);
  if (!last || !part || !clause.runsOn(span.to) || clause.isElsewhere(span.to)) return false;
  const naming = namingOf(clause, span);
  const { entries, matched } = naming;
  const isInTurn = entries.some((entry) => follows(entry, last, part));
  if (part.role === "color" || (isMeasure(part) && !isModel(part))) return false;
  if (madeIn(entries, textOf(part), index).length > 0) return false;
  if (clause.is(span.to, "usedInName") && entries.some(({ name }) => says(name, part))) return true;
  if (isTalk(part) || clause.asks(span.to)) return isInTurn && !clause.is(span.to, "for", "pointer");
  const mayBeCount = !part.isJoined && !isMeasure(part) && (part.figure?.number ?? Infinity) < SMALLEST_BARE_MODEL;
  const areNumbered = entries.length > 0 && entries.every((entry) => /^\d+$/.test(termAfter(entry, matched)));
  if (mayBeCount) return (isInTurn || (areNumbered && (!next || isTalk(next)))) && next?.role !== "any";
  if (entries.some(({ title }) => says(title, part))) return true;
  if (isModel(part)) return (next?.isJoined === true && isModel(next)) || isInModelsPlace(part, last, naming, index);
  if (clause.is(span.to, "tier")) return isModel(last);
  const isNameLike = isForeign(part) && clause.isVietnameseBeyond({ ...span, to: span.to + 1 });
  return isNameLike && isForeign(last) && entries.some((entry) => termAfter(entry, matched) !== "");
}

/** Whether the part before a name says what kind of thing it is, or names something for it: "ốp [iphone 14]". */
function beginsEarlier(clause: GoodsClause, span: Span): boolean {
  const part = clause.parts[span.from - 1];
  if (!part || !clause.runsOn(span.from) || !clause.isContent(span.from - 1) || part.figure) return false;
  const { entries } = namingOf(clause, span);
  if (entries.some((entry) => leadsName(entry, part) || (isForeign(part) && says(entry.name, part)))) return true;
  const first = clause.parts[span.from] ?? part;
  const saysKind = !isForeign(first) && entries.some((entry) => leadsName(entry, first));
  const isAttribute = clause.asks(span.from - 1) && !clause.is(span.from - 2, "trading");
  const isOwn = part.isBrand || entries.some(({ title }) => says(title, part));
  return part.role === "goods" && !saysKind && !isAttribute && !isOwn;
}

/** Whether a name's last word is rather what is asked of it: "cao bao nhiêu". */
function endsInQuestion(clause: GoodsClause, { from, to }: Span): boolean {
  const last = clause.parts[to - 1];
  if (!last || to - from < 2 || !clause.asks(to - 1) || !clause.asks(to)) return false;
  const { entries } = namingOf(clause, { from, to: to - 1 });
  return entries.length > 0 && !entries.some(({ title }) => says(title, last));
}

/** How many of a name's last words follow its model and are what is asked of it: "X80 [độ nảy] bao nhiêu". */
function askedAfterModel(clause: GoodsClause, span: Span): number {
  if (!(clause.opens(span.to, "howMany") || clause.is(span.to, "what")) || clause.says("price")) return 0;
  const parts = clause.partsIn(span);
  const code = parts.findIndex((part) => isPlainCode(part, clause.index));
  if (code >= 0) return parts.length - code - 1;
  const { entries, matched, strange } = namingOf(clause, span);
  const after = parts.slice(parts.findLastIndex((part) => matched.includes(part)) + 1);
  const isAsked = (part: NamePart): boolean =>
    strange.includes(part) && !isModel(part) && !clause.index.language.is(part.words, "tier");
  const { language } = clause.index;
  const [only, other] = entries;
  const words = after.flatMap((part) => part.words);
  const isStated = only && !other && factsOf(only.product, language).some((fact) => isFigureFor(fact, words, language));
  const isSingledOut = matched.some(isModel) || (only && !other && matched.some(isForeign));
  return isStated || (isSingledOut && after.every(isAsked)) ? after.length : 0;
}

export const withoutAsked = (clause: GoodsClause, span: Span): Span => ({
  from: span.from,
  to: span.to - askedAfterModel(clause, span),
});

/** A name's span, with the words on either side that belong to it. It reaches into `others` only across a slash or a hyphen. */
export function widened(clause: GoodsClause, span: Span, others: Span[] = []): Span {
  const isFree = (at: number): boolean => !others.some(({ from, to }) => from <= at && at < to);
  const isFreeOrJoined = (at: number): boolean => isFree(at) || clause.parts[at]?.isJoined === true;
  const wide = { ...span };
  // A "cho" that ends it only leads to what it is for.
  const leadsOn = clause.isContent(wide.to) || clause.is(wide.to, "for");
  if (wide.to - wide.from > 1 && clause.is(wide.to - 1, "for") && leadsOn) wide.to--;
  if (endsInQuestion(clause, wide)) wide.to--;
  while (isFreeOrJoined(wide.to) && goesOn(clause, wide)) wide.to++;
  wide.to -= askedAfterModel(clause, wide);
  while (isFree(wide.from - 1) && beginsEarlier(clause, wide)) wide.from--;
  return wide;
}
