import { extended } from "../../domain/objects.js";
import type { Span } from "../../domain/reading.js";
import { indexesOf, overlap } from "../../language/spans.js";
import type { GoodsCalled } from "./choose.js";
import { isTalk } from "./name-parts.js";
import { type NamingContext, NO_WORDS } from "./naming-context.js";

/** What follows a name to say what it is for: "cho Vision", or "cho con này". People ask "cho em" of anything. */
function purposeAfter({ to }: Span, scene: NamingContext): { span: Span; need: string } | undefined {
  const { clause } = scene;
  const at = clause.parts.findIndex((_, place) => place >= to && clause.is(place, "for"));
  const between = clause.partsIn({ from: to, to: at });
  if (at < 0 || between.some((part) => !isTalk(part) && !part.figure) || !clause.runsOn(at)) return undefined;
  const pointing = clause.pointings().find(({ from }) => from === at + 1);
  if (pointing) return { span: pointing, need: scene.view.inView?.product ?? "" };
  const from = at + 1 + Number(clause.parts[at + 1]?.role === "any");
  // Without its diacritics, the word may read like the one before it.
  const run = clause.is(from, "for") ? { from, to: from + 1 } : clause.runFrom(from);
  // A question may follow with no break: "cho Vision cao bao nhiêu".
  const question = indexesOf(run).find((place) => clause.asks(place) && !clause.asks(from));
  const span = { from, to: question ?? run.to };
  const [first] = clause.partsIn(span);
  if (!first || first.figure || clause.is(from, "person")) return undefined;
  const isTelling = clause.is(from, "for") || indexesOf(span).some((place) => clause.isTelling(place));
  return isTelling ? { span, need: clause.typed(span) } : undefined;
}

/** "có loại cho X không" asks for the kind in view, which its name begins with, for another purpose. */
function kindInViewFor(thing: GoodsCalled, scene: NamingContext): GoodsCalled | undefined {
  const { clause, view } = scene;
  const at = clause.parts.findIndex(({ role }, place) => role === "any" && clause.is(place + 1, "for"));
  const purpose =
    at > 0 && !thing.name && clause.is(at - 1, "offering") && purposeAfter({ from: at, to: at + 1 }, scene);
  const name = view.inView?.product.split(" ").slice(0, 2).join(" ");
  return purpose && name ? { ...NO_WORDS, name, need: purpose.need } : undefined;
}

/** Gives each thing what it is for. A name in that place is not a thing that is asked about. */
export function withPurposes(things: GoodsCalled[], scene: NamingContext): GoodsCalled[] {
  const { clause } = scene;
  const ofView = things.length === 1 && kindInViewFor(things[0] ?? NO_WORDS, scene);
  if (ofView) return [ofView];
  const spans = things.map(({ name }) => clause.find(name));
  const purposes = spans.map((span) => span && purposeAfter(span, scene));
  const isPurpose = (text: string): boolean => {
    const span = clause.find(text);
    return purposes.some((purpose) => span && purpose && overlap(span, purpose.span));
  };
  return things.flatMap((thing, at) =>
    at > 0 && isPurpose(thing.name)
      ? []
      : extended(thing, {
          wanted: thing.wanted.filter((text) => !isPurpose(text)),
          need: purposes[at]?.need || undefined,
        }),
  );
}
