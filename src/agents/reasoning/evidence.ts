import type { Intent } from "../../dialogs/intents.js";
import { purchaseIn } from "../../domain/frames.js";
import type { View } from "../../domain/goods.js";
import type { Passage } from "../../domain/grounds.js";
import { unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import { subjectsIn } from "../../shop/search/subjects.js";
import type { Turn } from "../skill.js";
import { nearProducts, tellingWords } from "./near-products.js";
import { sheetOf } from "./product-sheet.js";

/** What the shop's data may have to say to a message. */
export interface Evidence {
  /** With the stock that can be sold now. */
  products: { product: Product; sheet: string }[];
  passages: Passage[];
}

/** What code has made of the message so far. */
export interface Leads {
  intents: Intent[];
  shown: View[];
}

/** How much is sent, by what the message seems to be about. `facts` is the room, in characters, of each product in turn. */
const ROOM = {
  goods: { products: 8, facts: [900, 350, 200], otherFacts: 70, passages: 2 },
  rules: { products: 3, facts: [250], otherFacts: 0, passages: 5 },
  unknown: { products: 5, facts: [500], otherFacts: 0, passages: 3 },
  cart: { products: 8, facts: [], otherFacts: 0, passages: 0 },
};

function roomFor({ intents }: Leads): (typeof ROOM)["goods"] {
  if (intents.every(({ kin }) => kin === "goods")) return ROOM.goods;
  if (intents.every(({ kin }) => kin === "cart")) return ROOM.cart;
  return intents.every(({ command, agent }) => command === "ask" && agent) &&
    !intents.some(({ kin }) => kin === "goods")
    ? ROOM.rules
    : ROOM.unknown;
}

/** The likeliest first. What the customer has before them is never left out for lack of room. */
function productsFor({ reading, memory, shop: { catalog } }: Turn, { shown }: Leads, most: number): Product[] {
  const { inView, listed } = memory.shopping.view;
  const named = (names: (string | undefined)[]): Product[] => names.flatMap((name) => catalog.named(name ?? "") ?? []);
  const inCart = named(purchaseIn(memory.frames)?.lines.map(({ product }) => product) ?? []);
  const inSight = named([...shown.map((view) => view.inView?.product), inView?.product]);
  const drafted = named(shown.flatMap((view) => view.listed));
  const near = nearProducts(tellingWords(reading.text, catalog), catalog, most);
  const all = unique([...inSight, ...drafted.slice(0, 2), ...near.slice(0, 3), ...drafted, ...named(listed), ...near]);
  return unique([...all.slice(0, most), ...inCart, ...named(listed), ...drafted]);
}

/** Fetched before the model is asked, so that one call is usually enough. */
export async function gatherEvidence(turn: Turn, leads: Leads, signal: AbortSignal): Promise<Evidence> {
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
    passages: shop.pages.candidates(reading, topic, room.passages),
  };
}
