import type { Details, Item, Place, StreetAddress } from "../domain/command.js";
import type { GoodsWords } from "../domain/goods.js";
import { unique } from "../domain/lists.js";
import { codeKey } from "../domain/order.js";
import type { Span } from "../domain/reading.js";
import type { Tag } from "../domain/situation.js";
import type { Lexicon } from "../language/lexicon.js";
import { entitiesOf, entityOf, indexesOf, markBefore, marksOf, overlap, typedText } from "../language/spans.js";
import { countOf, positionOf } from "./counts.js";
import type { Tagged } from "./tagger/tagger.js";

/** Code finds these for certain, so a tag that strays over one stops short of it. */
const CERTAIN = ["phone", "orderCode"];

function spansOf(clause: Tagged, wanted: Tag): Span[] {
  const certain = clause.entities.filter(({ kind }) => CERTAIN.includes(kind) || (kind === "money" && wanted !== "addr"));
  const spans: Span[] = [];
  for (const tag of clause.tags.filter(({ tag }) => tag === wanted)) {
    for (const at of indexesOf(tag)) {
      const last = spans.at(-1);
      if (certain.some((entity) => overlap(entity, { from: at, to: at + 1 }))) continue;
      if (last?.to === at && at > tag.from) last.to += 1;
      else spans.push({ from: at, to: at + 1 });
    }
  }
  return spans;
}

const textsOf = (clause: Tagged, tag: Tag): string[] => spansOf(clause, tag).map((span) => typedText(clause, span));

/** In "không phải DH12 mà là DH21" the first is not meant. */
const isMeant = (clause: Tagged, span: Span): boolean =>
  !clause.tags.some((tag) => tag.tag === "x" && overlap(tag, span)) && !markBefore(clause, span.from, ["denial"], 1);

function moneyOf(clause: Tagged): Pick<GoodsWords, "budget" | "price"> {
  const { min, max } = entityOf(clause, "money") ?? {};
  if (min === max) return min === undefined ? {} : { price: min };
  return { budget: { min: min || undefined, max: max === Infinity ? undefined : max } };
}

/** Names with nothing but values and pointers between them are one thing: "áo đen có mũ". Two things have a joiner. */
function thingsOf(clause: Tagged): Span[][] {
  const joiners = marksOf(clause, "listJoiner");
  const things: Span[][] = [];
  for (const name of spansOf(clause, "g")) {
    const between = { from: things.at(-1)?.at(-1)?.to ?? 0, to: name.from };
    const isApart = joiners.some((joiner) => overlap(joiner, between)) || clause.words[name.from]?.afterBreak;
    if (things.length === 0 || isApart) things.push([name]);
    else things.at(-1)?.push(name);
  }
  return things.length > 0 ? things : [[]];
}

function itemsOf(clause: Tagged): Details["items"] {
  const things = thingsOf(clause);
  const [count] = spansOf(clause, "n");
  const positions = spansOf(clause, "nth").map((span) => positionOf(clause, span));
  const shared = { unwanted: textsOf(clause, "x"), count: countOf(clause, count), ...moneyOf(clause) };
  const items = things.map((names, at): Item => {
    const own = { from: at === 0 ? 0 : (names[0]?.from ?? 0), to: things[at + 1]?.[0]?.from ?? Infinity };
    const wanted = spansOf(clause, "o").filter((span) => overlap(span, own));
    return {
      ...shared,
      name: names.map((span) => typedText(clause, span)).join(" "),
      wanted: wanted.map((span) => typedText(clause, span)),
      position: positions[at],
    };
  });
  const others = positions.slice(items.length).map((position): Item => ({ ...shared, name: "", wanted: [], position }));
  return [...items, ...others] as Details["items"];
}

function addressOf(clause: Tagged, lexicon: Lexicon): StreetAddress | undefined {
  const text = textsOf(clause, "addr")
    .join(", ")
    .replace(/[\s,]*\n\s*/g, ", ");
  return text ? { text, province: lexicon.gazetteer.locate(text)?.province } : undefined;
}

function placesOf(clause: Tagged, { gazetteer }: Lexicon): Place[] {
  const tagged = [...textsOf(clause, "place"), ...textsOf(clause, "addr")].flatMap((text) => gazetteer.locate(text) ?? []);
  const listed = entitiesOf(clause, "place").filter((place) => !clause.tags.some((tag) => overlap(tag, place)));
  return tagged.length > 0 ? tagged : listed.map(({ province, name }) => ({ province, name }));
}

/** The values in a clause, as the tagger and the reader found them. */
export function detailsOf(clause: Tagged, lexicon: Lexicon): Details {
  const phones = entitiesOf(clause, "phone");
  const codes = entitiesOf(clause, "orderCode").filter((code) => isMeant(clause, code));
  const places = placesOf(clause, lexicon);
  return {
    items: itemsOf(clause),
    attributes: textsOf(clause, "a"),
    measures: textsOf(clause, "body").join(", ") || undefined,
    places,
    unknownPlace: places.length === 0 ? textsOf(clause, "place")[0] : undefined,
    name: textsOf(clause, "name")[0],
    phone: (phones.findLast((phone) => isMeant(clause, phone)) ?? phones[0])?.phone,
    address: addressOf(clause, lexicon),
    codes: unique(codes.map(({ code }) => codeKey(code))).map(
      (key) => codes.find(({ code }) => codeKey(code) === key)?.code ?? key,
    ),
    paymentMethod: marksOf(clause, "paymentMethod").findLast(({ from }) => !markBefore(clause, from, ["negator"]))?.value,
  };
}

export const noDetails = (): Details => ({
  items: [{ name: "", wanted: [], unwanted: [] }],
  attributes: [],
  places: [],
  codes: [],
});
