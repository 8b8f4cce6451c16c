import type { Span } from "../../domain/reading.js";
import { holds, indexesOf } from "../../language/spans.js";
import { byName } from "./by-name.js";
import type { GoodsCalled } from "./choose.js";
import { isForeign, isHead, isModel } from "./name-parts.js";
import type { NamingContext } from "./naming-context.js";
import { siblingsCalled } from "./siblings.js";

/** Whether the words around a stretch show it to be goods: "có bán X", "X nào", "giá X của con này". */
function isPutAsGoods(run: Span, { clause, isShopping }: NamingContext): boolean {
  const parts = clause.partsIn(run);
  if (parts.some(({ role, figure }) => role === "color" || figure)) return false;
  const isKind = parts.slice(0, 1).some((part) => isHead(part, clause.index));
  if (clause.is(run.to, "which") && run.from === 0) return isKind;
  if (!isShopping) return false;
  const link = run.to + Number(clause.is(run.to, "filler"));
  if (isKind && run.from === 0 && clause.is(link, "for") && clause.isContent(link + 1)) return true;
  if (clause.is(run.from - 1, "trading") && (isKind || parts.every(({ role }) => role === "goods"))) return true;
  const isForView = clause.is(run.to, "for", "of") && clause.pointings().some(({ from }) => from === run.to + 1);
  // An attribute has no price, so in "giá pin của máy này" it is a part.
  return isForView && clause.is(run.from - 1, clause.asks(run.from) ? "price" : "offering");
}

/** One of the shop's own kinds of goods, as the first thing that a clause speaks of. */
function openingKind(options: string[], { clause }: NamingContext): Span | undefined {
  const taken = options.flatMap((text) => clause.find(text) ?? []);
  const from = clause.parts.findIndex((_, at) => clause.isContent(at) && !taken.some((span) => holds(span, at)));
  const part = clause.parts[from];
  return part?.role === "goods" && isHead(part, clause.index) && !clause.asks(from)
    ? { from, to: from + 1 }
    : undefined;
}

/** Where a name that the tagger missed stands, if the clause leaves no doubt that it is one. */
export function missedName({ wanted, unwanted }: GoodsCalled, scene: NamingContext): Span | undefined {
  const { clause, attributes, isShopping, view } = scene;
  const { index } = clause;
  const inView = index.entryOf(view.inView?.product ?? "");
  // "có bán {cám cá koi} không"
  const sold = wanted.flatMap((text) => clause.find(text) ?? []).find(({ from }) => clause.is(from - 1, "trading"));
  if (
    sold &&
    !inView &&
    isShopping &&
    clause.partsIn(sold).some(({ role, figure }) => (role === "word" || role === "goods") && !figure)
  )
    return sold;
  const runs = clause.runsBeyond([...attributes, ...unwanted, ...(inView ? wanted : [])]);
  const isName = (run: Span): boolean => {
    const parts = clause.partsIn(run);
    if (indexesOf(run).some((at) => clause.asks(at))) return false;
    if (inView) return runs.length === 1 && siblingsCalled(parts, inView, index).length > 0;
    if (byName(parts, index).matched.some((part) => isForeign(part) || (isModel(part) && !part.figure))) return true;
    const isAllThereIs = runs.length === 1 && wanted.length + attributes.length + view.listed.length === 0;
    const isNameLike = parts.some(isForeign) && clause.isVietnameseBeyond(run);
    return isShopping && isAllThereIs && isNameLike && clause.is(run.from - 1, "offering");
  };
  const put = clause.runsBeyond([...wanted, ...unwanted]).find((run) => isPutAsGoods(run, scene));
  return put ?? runs.find(isName) ?? (isShopping && !inView ? openingKind([...wanted, ...unwanted], scene) : undefined);
}
