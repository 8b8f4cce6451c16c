import type { Intent } from "../../dialogs/intents.js";
import type { CitedPassage } from "../../domain/answer-source.js";
import { purchaseIn } from "../../domain/frames.js";
import type { GoodsInView } from "../../domain/goods.js";
import { sum, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import { subjectsIn } from "../../shop/search/subjects.js";
import type { Turn } from "../skill.js";
import { nearProducts, tellingWords } from "./near-products.js";
import { sheetOf } from "./product-sheet.js";

/** What the shop's data may have to say to a message. */
export interface Evidence {
  /** With the stock that can be sold now. */
  products: { product: Product; sheet: string }[];
  passages: CitedPassage[];
}

/** What code has made of the message so far. */
export interface EvidenceLeads {
  intents: Intent[];
  shown: GoodsInView[];
}

/** How much is sent, by what the message seems to be about: how many products, and characters of each in turn and of the pages. */
const ROOM = {
  goods: { products: 8, facts: [1400, 350, 150], otherFacts: 60, pages: 600 },
  rules: { products: 4, facts: [600], otherFacts: 0, pages: 2400 },
  unknown: { products: 6, facts: [800, 150], otherFacts: 0, pages: 1400 },
  cart: { products: 10, facts: [], otherFacts: 0, pages: 0 },
};
const MOST_EXCERPTS = 12;

function roomFor({ intents }: EvidenceLeads): (typeof ROOM)["goods"] {
  if (intents.every(({ kin }) => kin === "goods")) return ROOM.goods;
  if (intents.every(({ kin }) => kin === "cart")) return ROOM.cart;
  return intents.every(({ command, agent }) => command === "ask" && agent) &&
    !intents.some(({ kin }) => kin === "goods")
    ? ROOM.rules
    : ROOM.unknown;
}

/** The likeliest first. What the customer has before them is never left out for lack of room. */
function productsFor({ reading, memory, shop: { catalog } }: Turn, { shown }: EvidenceLeads, most: number): Product[] {
  const { inView, listed } = memory.shopping.view;
  const named = (names: (string | undefined)[]): Product[] => names.flatMap((name) => catalog.named(name ?? "") ?? []);
  const inCart = named(purchaseIn(memory.frames)?.lines.map(({ product }) => product) ?? []);
  const inSight = named([...shown.map((view) => view.inView?.product), inView?.product]);
  const drafted = named(shown.flatMap((view) => view.listed));
  const near = nearProducts(tellingWords(reading.text, catalog), catalog, most);
  const all = unique([...inSight, ...drafted.slice(0, 2), ...near.slice(0, 3), ...drafted, ...named(listed), ...near]);
  return unique([...all.slice(0, most), ...inCart, ...named(listed), ...drafted]);
}

/** Small pages whole. Otherwise the best excerpts, those of one section as one passage and no line twice. */
function passagesFor({ reading, shop: { pages } }: Turn, topic: string[], room: number): CitedPassage[] {
  const whole = pages.documents.map(({ title, markdown }) => ({ page: title, heading: title, text: markdown.trim() }));
  if (sum(whole.map(({ text }) => text.length)) <= room) return whole;
  const sections = new Map<string, CitedPassage>();
  const sent = new Set<string>();
  let left = room;
  for (const { page, heading, text } of room > 0 ? pages.candidates(reading, topic, MOST_EXCERPTS) : []) {
    const lines = text.split("\n").filter((line) => line !== `${heading}:` && !sent.has(`${heading} ${line}`));
    const section = sections.get(`${page} ${heading}`) ?? { page, heading, text: "" };
    left -= lines.join().length + (section.text ? 0 : heading.length);
    if (left < 0) break;
    for (const line of lines) sent.add(`${heading} ${line}`);
    sections.set(`${page} ${heading}`, { ...section, text: [section.text, ...lines].join("\n").trim() });
  }
  return [...sections.values()];
}

/** Fetched before the model is asked, so that one call is usually enough. */
export async function gatherEvidence(turn: Turn, leads: EvidenceLeads, signal: AbortSignal): Promise<Evidence> {
  const { reading, shop } = turn;
  const { catalog } = shop;
  const { language, index } = catalog;
  const room = roomFor(leads);
  const products = catalog.isRead ? await shop.withStock(productsFor(turn, leads, room.products), signal) : [];
  const interest = {
    language,
    subjects: subjectsIn(reading.text, [], index.headers, language),
    keys: unique(tellingWords(reading.text, catalog).map(({ key }) => key)),
  };
  const topic = leads.intents.flatMap((intent) => intent.topic);
  return {
    products: products.map((product, at) => ({
      product,
      sheet: sheetOf(product, interest, room.facts[at] ?? room.otherFacts),
    })),
    passages: passagesFor(turn, topic, room.pages),
  };
}
