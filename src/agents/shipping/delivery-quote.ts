import { purchaseIn } from "../../domain/frames.js";
import type { Span } from "../../domain/reading.js";
import type { Answer } from "../../domain/request.js";
import { foldAccents } from "../../language/accents.js";
import { formatMoney } from "../../language/format.js";
import { entityOf, hasMark, marksOf, overlap } from "../../language/spans.js";
import { billFor } from "../../shop/bill.js";
import { type Destination, dayRange, feeFor, zoneFor } from "../../shop/delivery.js";
import { countryIn } from "../../shop/pages/abroad.js";
import { productsMeant } from "../../shop/search/meant.js";
import { accountable } from "../accountable.js";
import { answered, ask, declined, lines } from "../answers.js";
import { costOf, isPriced, withProducts } from "../catalog/cart-words.js";
import { answerFromPages, fromPages, namesOtherMatter, topicOf } from "../pages.js";
import { claimsOf } from "../selling/claims.js";
import { discountNote } from "../selling/promotion-words.js";
import type { Job, Skill } from "../skill.js";
import { asksOfSurcharge, surchargeNote } from "./surcharge.js";

const MOST_PLACES = 3;

/** The places in the request, or else where the cart is going. */
function destinations({ request: { reading, places }, memory }: Job): Destination[] {
  const province = purchaseIn(memory.frames)?.recipient.address?.province;
  if (places.length === 0) return province ? [{ province }] : [];
  // In "từ Hà Nội về Huế" only the second is a destination.
  return hasMark(reading, "origin", "denial") ? places.slice(-1) : places.slice(0, MOST_PLACES);
}

/** What the goods of "mua 2 bộ có freeship không" would come to, where they are one product with one price. */
function supposedTotal({ request: { goods }, shop }: Job): number | undefined {
  const [thing, other] = goods.things;
  if (!thing || other || !goods.quantity || !shop.catalog.isRead) return undefined;
  const meant = productsMeant(thing, goods.view, shop.catalog);
  const [product, another] = meant.kind === "found" ? meant.products : [];
  const wanted = product && { product, line: { product: product.name, options: {}, quantity: goods.quantity } };
  return wanted && !another && isPriced(wanted) ? costOf([wanted]) : undefined;
}

const cartTotal = ({ memory, shop }: Job): number =>
  costOf(withProducts(purchaseIn(memory.frames)?.lines ?? [], shop.catalog));

/** An amount that the customer names. A cart is charged by its own total, whatever they reckon it to be. */
function namedTotal(job: Job): number | undefined {
  const { reading } = job.request;
  const amount = entityOf(reading, "money")?.min;
  return amount !== undefined && cartTotal(job) > 0 && !hasMark(reading, "supposing") ? undefined : amount;
}

const goodsTotalOf = (job: Job): number => namedTotal(job) ?? supposedTotal(job) ?? cartTotal(job);

/** "Nha Trang (Khánh Hòa)", so that the customer sees both what they said and how it was taken. */
function placeName({ province, name = province }: Destination): string {
  return foldAccents(name).includes(foldAccents(province)) ? province : `${name} (${province})`;
}

function freeDeliveryNote(job: Job, goodsTotal: number): string | undefined {
  const { shop, voice } = job;
  const { freeFrom } = shop.profile.shipping;
  if (freeFrom === undefined || goodsTotal >= freeFrom) return undefined;
  const amounts = { freeFrom: formatMoney(freeFrom), short: formatMoney(freeFrom - goodsTotal) };
  const isOfGoods = goodsTotal > 0 && namedTotal(job) === undefined;
  return voice.say(isOfGoods ? "delivery.shortOfFree" : "delivery.freeFrom", amounts);
}

function anywhere(job: Job, goodsTotal: number): Answer {
  const { shipping } = job.shop.profile;
  const fees = shipping.zones.map((zone) => feeFor(shipping, zone, goodsTotal));
  const [least, most] = [Math.min(...fees), Math.max(...fees)];
  const { least: soonest, most: latest } = dayRange(shipping.zones);
  const key = most === 0 ? "delivery.freeAnywhere" : least === most ? "delivery.flat" : "delivery.range";
  const text = job.voice.say(key, {
    least: formatMoney(least),
    most: formatMoney(most),
    days: soonest === latest ? soonest : `${soonest}-${latest}`,
  });
  const answer = answered(text, freeDeliveryNote(job, goodsTotal));
  return shipping.zones.length > 1 && most > 0
    ? { ...answer, question: ask(job, "place", "delivery.where").question }
    : answer;
}

/** Fee and time go together, since whoever asks for one asks for the other next. */
async function zoneQuote(job: Job, tellsTotal: boolean): Promise<Answer> {
  const { shipping } = job.shop.profile;
  const goodsTotal = goodsTotalOf(job);
  const places = destinations(job);
  const isFree = shipping.freeFrom !== undefined && (supposedTotal(job) ?? 0) >= Math.max(shipping.freeFrom, 1);
  if (isFree && places.length === 0)
    return answered(job.voice.say("delivery.reachesFree", { goods: formatMoney(goodsTotal) }));
  if (places.length === 0) return anywhere(job, goodsTotal);
  const isOfCart = goodsTotal > 0 && namedTotal(job) === undefined;
  const claims = isOfCart && tellsTotal ? await claimsOf(job) : undefined;
  const quotes = places.map((destination) => {
    const zone = zoneFor(shipping, destination);
    const place = placeName(destination);
    if (!zone) return job.voice.say("delivery.notServed", { place });
    const fee = feeFor(shipping, zone, goodsTotal);
    const quote = job.voice.say(fee === 0 ? "delivery.free" : "delivery.quote", {
      place,
      fee: formatMoney(fee),
      days: zone.days,
    });
    if (!claims) return quote;
    const { total, promotion } = billFor(job.shop.profile, goodsTotal, zone, claims);
    return lines(
      `${quote} ${job.voice.say("delivery.total", { total: formatMoney(total) })}`,
      discountNote(job, promotion),
    );
  });
  if (places.every((place) => !zoneFor(shipping, place))) return declined(job, quotes.join("\n"));
  return answered(...quotes, freeDeliveryNote(job, goodsTotal));
}

/** The bill knows no surcharge, so no total is told beside one. */
const deliveryQuote: Skill = async (job) => {
  const surcharge = surchargeNote(job);
  const answer = await zoneQuote(job, !surcharge);
  return surcharge && answer.outcome === "answered" ? { ...answer, text: lines(answer.text, surcharge) } : answer;
};

/** A question on a surcharge that the quote tells leaves nothing to account for. */
const checkedQuote: Skill = (job) =>
  asksOfSurcharge(job) && surchargeNote(job) ? deliveryQuote(job) : accountable(deliveryQuote)(job);

/** The country may stand in another clause of the message than the question on the fee. */
function isForAbroad({ request, reading: whole, shop }: Job): boolean {
  const reading = request.places.length > 0 ? request.reading : whole;
  // Someone who lives abroad often sends to family at home.
  // "đi Mỹ Đình" only begins like "đi Mỹ".
  const isAtHome = (mark: Span): boolean =>
    shop.catalog.lexicon.gazetteer.namesIn(reading.words).some((place) => overlap(place, mark) && place.to > mark.to);
  return (
    marksOf(reading, "abroad").some((mark) => !isAtHome(mark)) ||
    (request.places.length === 0 && !!countryIn(reading, shop.catalog.lexicon))
  );
}

/** The shop's zones are all at home, so only a page can say. */
const deliveryAbroad: Skill = (job) => {
  const reading = job.shop.reader.read(job.voice.say("topics.sendingAbroad"));
  const request = { ...job.request, reading, unexplained: undefined };
  return answerFromPages({ ...job, request, intent: { ...job.intent, topic: topicOf(job, "abroad") } });
};

/** "thứ 7 có kịp không" is answered by the usual days. A page that names that day is about something else. */
export const deliveryInTime: Skill = async (job) => {
  const { reading } = job.request;
  if (isForAbroad(job)) return deliveryAbroad(job);
  if (namesOtherMatter(job)) return answerFromPages({ ...job, intent: { ...job.intent, topic: [] } });
  if (!hasMark(reading, "inTime") || !hasMark(reading, "weekday")) return checkedQuote(job);
  const quote = await deliveryQuote(job);
  return { ...quote, text: lines(quote.text, job.voice.say("delivery.noPromise")), isPartial: true };
};

export const deliveryCoverage: Skill = (job) => {
  const { reading } = job.request;
  if (isForAbroad(job)) return deliveryAbroad(job);
  if (job.request.places.length > 0) return checkedQuote(job);
  return fromPages(job, []) ?? (hasMark(reading, "carrier") ? answerFromPages(job) : checkedQuote(job));
};
