import type { Details, Item, Place, StreetAddress } from "../domain/command.js";
import type { GoodsWords } from "../domain/goods.js";
import { preferring, sum, unique } from "../domain/lists.js";
import { extended } from "../domain/objects.js";
import { codeKey } from "../domain/order.js";
import type { Span } from "../domain/reading.js";
import type { Tag } from "../domain/situation.js";
import { foldAccents } from "../language/accents.js";
import type { Lexicon } from "../language/lexicon.js";
import {
  entitiesOf,
  entityOf,
  hasMark,
  indexesOf,
  markAt,
  markBefore,
  marksOf,
  overlap,
  typedText,
} from "../language/spans.js";
import { countOf, positionOf } from "./counts.js";
import type { TaggedReading, TagSpan } from "./tagger/tagger.js";

/** Code finds these for certain, so a tag that strays over one stops short of it. */
const CERTAIN = ["phone", "orderCode"];

function spansOf(clause: TaggedReading, wanted: Tag): Span[] {
  const certain = clause.entities.filter(
    ({ kind }) => CERTAIN.includes(kind) || (kind === "money" && wanted !== "addr"),
  );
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

const textsOf = (clause: TaggedReading, tag: Tag): string[] =>
  spansOf(clause, tag).map((span) => typedText(clause, span));

/** As typed, but with a syllable whole that the keyboard broke in two: "va y". */
function unbroken(clause: TaggedReading, span: Span): string {
  return clause.words.slice(span.from, span.to).reduce(
    (all, { text, start, end }) => {
      const typed = clause.text.slice(start, end);
      return /^\p{L}+ \p{L}+$/u.test(typed) ? all.replace(typed, text) : all;
    },
    typedText(clause, span),
  );
}

/** In "không phải DH12 mà là DH21" the first is not meant. */
const isMeant = (clause: TaggedReading, span: Span): boolean =>
  !clause.tags.some((tag) => tag.tag === "x" && overlap(tag, span)) && !markBefore(clause, span.from, ["denial"], 1);

/** "số 09… em bỏ rồi" */
const isGivenUp = (clause: TaggedReading, { to }: Span): boolean =>
  marksOf(clause, "givenUp").some(({ from }) => from >= to && from - to <= 1);

function moneyOf(clause: TaggedReading): Pick<GoodsWords, "budget" | "price"> {
  const { min, max } = entityOf(clause, "money") ?? {};
  if (min === max) return min === undefined ? {} : { price: min };
  return { budget: { min: min || undefined, max: max === Infinity ? undefined : max } };
}

const OF_ITEM: Tag[] = ["g", "o", "n", "nth"];

/** Whether a tag begins another thing: a second count, or a second name that is set apart from the first. */
function beginsThing(
  clause: TaggedReading,
  isAsked: boolean,
  thing: TagSpan[],
  [span, next]: [TagSpan, TagSpan?],
): boolean {
  const has = (tag: Tag): boolean => thing.some((each) => each.tag === tag);
  const last = thing.at(-1);
  const between = { from: last?.to ?? 0, to: span.from };
  const isJoined = marksOf(clause, "listJoiner").some((joiner) => overlap(joiner, between));
  if (span.tag !== "o" && last && marksOf(clause, "otherwise").some((mark) => overlap(mark, between))) return true;
  if (span.tag === "nth") return has("nth");
  if (span.tag === "n") return has("n") || (has("g") && next?.tag === "g") || (isJoined && has("o"));
  // "trắng 3 cái đen 2 cái"
  if (span.tag === "o" && next?.tag === "n" && last?.tag === "n" && thing.at(-2)?.tag === "o") return true;
  // "1 trắng thôi, đen thì 2"
  if (span.tag === "o")
    return has("n") && has("o") && clause.words[span.from]?.afterBreak === true && between.to > between.from;
  if (!has("g")) return false;
  // "3 set này nhé quần da size L": the first is pointed at, and the second begins with a kind of its own.
  const isPointedAt = marksOf(clause, "thisOne").some((mark) => mark.from === last?.to) && last?.tag === "g";
  if (isPointedAt && markAt(clause, span.from, "goods")?.exact) return true;
  const isChosen = (last?.tag === "o" && next?.tag === "o") || (last?.tag === "n" && thing[0]?.tag === "g");
  return isAsked || isJoined || isChosen || clause.words[span.from]?.afterBreak === true;
}

function isEither(clause: TaggedReading, thing: TagSpan[]): boolean {
  const values = thing.filter(({ tag }) => tag === "o");
  const all = { from: values[0]?.from ?? 0, to: values.at(-1)?.to ?? 0 };
  return marksOf(clause, "either").some((mark) => overlap(mark, all));
}

/** In "2 cái áo, một cho em một cho bạn" the later counts only share out the first. */
function withoutShares(items: Item[], clause: TaggedReading): Item[] {
  const [whole, ...rest] = items;
  if (rest.length === 0) return items;
  const areBare = rest.every(({ name, wanted, position }) => !name && wanted.length === 0 && position === undefined);
  const fit = sum(rest.map(({ count }) => count?.amount ?? 0)) <= (whole?.count?.amount ?? 0);
  const isAltered = hasMark(clause, "correction", "only", "letGo", "interjection", "countWay", "remove", "toward");
  // In "áo trắng 3 cái đen 2 cái" each count is of the value before it.
  const opensWithCount = clause.tags.find(({ tag }) => OF_ITEM.includes(tag))?.tag === "n";
  return whole?.name && opensWithCount && areBare && fit && !isAltered ? [whole] : items;
}

function itemsOf(clause: TaggedReading, isAsked: boolean): Details["items"] {
  const spans = OF_ITEM.flatMap((tag) => spansOf(clause, tag).map((span) => extended(span, { tag }))).sort(
    (a, b) => a.from - b.from,
  );
  // "cái đó với cái bóp": the first is only pointed at.
  const joiner = markBefore(clause, spans[0]?.from ?? 0, ["listJoiner"], 1);
  const pointsFirst = !isAsked && joiner && markBefore(clause, joiner.from, ["thisOne"]);
  const things: TagSpan[][] = pointsFirst ? [[], []] : [[]];
  spans.forEach((span, at) => {
    if (beginsThing(clause, isAsked, things.at(-1) ?? [], [span, spans[at + 1]])) things.push([]);
    things.at(-1)?.push(span);
  });
  const items = things.map((thing): Item => {
    const texts = (tag: Tag): string[] =>
      thing.filter((each) => each.tag === tag).map((span) => unbroken(clause, span));
    const position = thing.find(({ tag }) => tag === "nth");
    return {
      name: texts("g").join(" "),
      wanted: texts("o"),
      // "còn màu hồng không, bé chỉ thích hồng" turns nothing down.
      unwanted: textsOf(clause, "x").filter((text) => !isAsked || !texts("o").includes(text)),
      position: position && positionOf(clause, position),
      count: countOf(
        clause,
        thing.find(({ tag }) => tag === "n"),
      ),
      ...moneyOf(clause),
      ...(isEither(clause, thing) && { isEither: true }),
      ...(marksOf(clause, "otherwise").some(({ to }) => to <= (thing[0]?.from ?? 0)) && { isSecondChoice: true }),
    };
  });
  return withoutShares(items, clause) as Details["items"];
}

/** No name has a chat spelling in it, so one ends before "đc" or "sđt". */
function nameOf(clause: TaggedReading): string | undefined {
  const [span] = spansOf(clause, "name");
  const isShorthand = (at: number): boolean =>
    !/[aeiouy]/.test(foldAccents(typedText(clause, { from: at, to: at + 1 })));
  return (
    span && (typedText(clause, { ...span, to: indexesOf(span).slice(1).find(isShorthand) ?? span.to }) || undefined)
  );
}

function addressOf(clause: TaggedReading, lexicon: Lexicon): StreetAddress | undefined {
  const text = textsOf(clause, "addr")
    .join(", ")
    .replace(/[\s,]*\n\s*/g, ", ");
  return text ? { text, province: lexicon.gazetteer.locate(text)?.province } : undefined;
}

function placesOf(clause: TaggedReading, { gazetteer }: Lexicon): Place[] {
  const tagged = [...textsOf(clause, "place"), ...textsOf(clause, "addr")].flatMap(
    (text) => gazetteer.locate(text) ?? [],
  );
  const isOtherThing = (place: Span): boolean =>
    clause.tags.some((span) => span.tag !== "place" && overlap(span, place));
  const listed = entitiesOf(clause, "place").filter((place) => !isOtherThing(place));
  // "Thạnh Trị, Sóc Trăng" is one place, though Hà Nội has a district that reads alike.
  const [whole] =
    tagged.length === 2 && !hasMark(clause, "either", "listJoiner")
      ? [gazetteer.locate(textsOf(clause, "place").join(", "))]
      : [];
  if (whole && (whole.within?.length ?? 0) > (tagged[1]?.within?.length ?? 0)) return [whole];
  return tagged.length > 0 ? tagged : listed.map(({ province, name }) => ({ province, name }));
}

/** The values in a clause. In a question, each name is a thing of its own, since it may compare them. */
export function detailsOf(clause: TaggedReading, lexicon: Lexicon, isAsked = false): Details {
  const phones = preferring(
    entitiesOf(clause, "phone"),
    (phone) => isMeant(clause, phone) && !isGivenUp(clause, phone),
  );
  const codes = entitiesOf(clause, "orderCode").filter((code) => isMeant(clause, code));
  const places = placesOf(clause, lexicon);
  return {
    items: itemsOf(clause, isAsked),
    attributes: textsOf(clause, "a"),
    measures: textsOf(clause, "body").join(", ") || undefined,
    places,
    unknownPlace: places.length === 0 ? textsOf(clause, "place")[0] : undefined,
    name: nameOf(clause),
    phone: (hasMark(clause, "correction") ? phones.at(-1) : phones[0])?.phone,
    phones: phones.length > 1 ? phones.map(({ phone }) => phone) : undefined,
    address: addressOf(clause, lexicon),
    codes: unique(codes.map(({ code }) => codeKey(code))).map(
      (key) => codes.find(({ code }) => codeKey(code) === key)?.code ?? key,
    ),
    paymentMethod: marksOf(clause, "paymentMethod").findLast(({ from }) => !markBefore(clause, from, ["negator"]))
      ?.value,
  };
}

export const noDetails = (): Details => ({
  items: [{ name: "", wanted: [], unwanted: [] }],
  attributes: [],
  places: [],
  codes: [],
});
