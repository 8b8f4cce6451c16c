import type { Answer } from "../../domain/request.js";
import { foldAccents } from "../../language/accents.js";
import { capitalise, formatMoney } from "../../language/format.js";
import { entitiesOf, entityOf, hasMark } from "../../language/spans.js";
import { type Destination, dayRange, feeFor, zoneFor } from "../../shop/delivery.js";
import { answered, ask, declined } from "../answers.js";
import { answerFromPages, fromPages } from "../pages.js";
import type { Job, Skill } from "../skill.js";

const MOST_PLACES = 3;

/** The places in the request, or else the one that the conversation is about. */
function destinations({ request: { reading }, memory }: Job): Destination[] {
  const named = [
    ...entitiesOf(reading, "place"),
    ...entitiesOf(reading, "address").flatMap(({ province }) => (province ? { province } : [])),
  ];
  // In "từ Hà Nội về Huế" only the second is a destination.
  const meant =
    hasMark(reading, "origin") || hasMark(reading, "denial") ? named.slice(-1) : named.slice(0, MOST_PLACES);
  return meant.length > 0 ? meant : memory.place ? [memory.place] : [];
}

/** "Nha Trang (Khánh Hòa)", so that the customer sees both what they said and how it was taken. */
function placeName({ province, name = province }: Destination): string {
  const isOwnName =
    name.includes(" ") &&
    foldAccents(name) !== name.toLowerCase() &&
    !foldAccents(name).includes(foldAccents(province));
  return isOwnName ? `${name.toLowerCase().split(" ").map(capitalise).join(" ")} (${province})` : province;
}

function freeDeliveryNote({ shop, voice }: Job): string | undefined {
  const { freeFrom } = shop.profile.shipping;
  return freeFrom === undefined ? undefined : voice.say("delivery.freeFrom", { freeFrom: formatMoney(freeFrom) });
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
  const answer = answered(text, freeDeliveryNote(job));
  return shipping.zones.length > 1 ? { ...answer, question: ask(job, "place", "delivery.where").question } : answer;
}

/** Fee and time go together, since whoever asks for one asks for the other next. */
export const deliveryQuote: Skill = (job) => {
  const { shipping } = job.shop.profile;
  const goodsTotal = entityOf(job.request.reading, "money")?.min ?? 0;
  const places = destinations(job);
  if (places.length === 0) return anywhere(job, goodsTotal);
  const quotes = places.map((destination) => {
    const zone = zoneFor(shipping, destination);
    const place = placeName(destination);
    if (!zone) return job.voice.say("delivery.notServed", { place });
    const fee = feeFor(shipping, zone, goodsTotal);
    return job.voice.say(fee === 0 ? "delivery.free" : "delivery.quote", {
      place,
      fee: formatMoney(fee),
      days: zone.days,
    });
  });
  if (places.every((place) => !zoneFor(shipping, place))) return declined(job, quotes.join("\n"));
  return answered(...quotes, freeDeliveryNote(job));
};

export const deliveryCoverage: Skill = (job) => {
  const { reading } = job.request;
  if (hasMark(reading, "abroad"))
    return answerFromPages({ ...job, intent: { ...job.intent, topic: job.voice.say("topics.abroad").split(", ") } });
  if (entityOf(reading, "place") || entityOf(reading, "address")) return deliveryQuote(job);
  return fromPages(job, []) ?? (hasMark(reading, "carrier") ? answerFromPages(job) : deliveryQuote(job));
};
