import type { GoodsCalled } from "./choose.js";
import { isTalk } from "./name-parts.js";
import type { NamingContext } from "./naming-context.js";
import { meetingNeed } from "./needs.js";
import { siblingsAmong } from "./siblings.js";

/**
 * "loại có remote" and "bản 5G" ask for the sibling of the product in view that has it, whatever else in the shop is
 * called so. The thing that holds those words is then that sibling.
 */
export function withOtherEdition(things: GoodsCalled[], { clause, view }: NamingContext): GoodsCalled[] {
  const { index } = clause;
  const entry = index.entryOf(view.inView?.product ?? "");
  const isLabel = (at: number): boolean => index.language.marks(clause.parts[at]?.words ?? [], "edition").length > 0;
  const label = entry ? clause.parts.findIndex((_, at) => isLabel(at) && !clause.is(at + 1, "pointer", "which")) : -1;
  const [only, other] = things;
  if (!entry || label < 0 || !only || other) return things;
  const run = clause.runFrom(label + 1 + Number(clause.is(label + 1, "has")));
  const parts = clause.partsIn(run).filter((part) => !isTalk(part));
  const trait = clause.typed(run);
  if (parts.length === 0 || (only.name && !trait.includes(only.name))) return things;
  if (parts.some(({ role, figure }) => role === "color" || (figure && !clause.has(run, "edition")))) return things;
  const having = meetingNeed(index.entries, trait, index);
  const [sibling, rival] = having.includes(entry) ? [] : siblingsAmong(having, entry, index);
  if (!sibling || rival) return things;
  const wanted = only.wanted.filter((text) => !trait.includes(text));
  return [{ ...only, name: sibling.product.name, wanted }];
}
