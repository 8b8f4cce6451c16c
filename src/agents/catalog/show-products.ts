import { unique } from "../../domain/lists.js";
import type { ProductPick } from "../../domain/memory.js";
import type { Product, Variant } from "../../domain/product.js";
import type { Reading } from "../../domain/reading.js";
import type { Answer } from "../../domain/request.js";
import { formatMoney } from "../../language/format.js";
import { entityOf, hasEntity, hasMark } from "../../language/spans.js";
import { matching, optionsFor, pickOf, variantsOf } from "../../shop/search/options.js";
import { answered, ask, declined } from "../answers.js";
import { aboutGoodsInPages, fromPages } from "../pages.js";
import type { Job, Skill } from "../skill.js";
import { everythingMeant, type Meant, strangeWords } from "./meant.js";
import { describeVariants, inStock, listLine, lowestPrice, productCard } from "./product-words.js";
import { alternativesTo, budgetOf, listOffers, narrow, type Offer, stocked } from "./shortlist.js";

const MOST_CATEGORIES = 12;

export const asOffers = (products: Product[]): Offer[] =>
  products.map((product) => ({ product, variants: product.variants }));

/** The variants that a message asks for. What it leaves open stays as it was last chosen: "còn màu đen không?" keeps the size. */
export function variantsAsked(
  job: Job,
  product: Product,
  reading: Reading,
  earlier?: ProductPick,
): { variants: Variant[]; lacking?: string } {
  const options = optionsFor(product, reading, job.shop.catalog.lexicon);
  const asked = matching(product, options);
  if (asked.length === 0) {
    const lacking = options.lacking ?? [options.colors?.[0], options.sizes?.[0]].join(" ");
    return { variants: product.variants, lacking };
  }
  const isSame = earlier?.product === product.name && !hasMark(reading, "another", "listRequest");
  const kept = isSame
    ? variantsOf(
        { ...product, variants: asked },
        { color: options.colors ? undefined : earlier.color, size: options.sizes ? undefined : earlier.size },
      )
    : [];
  return { variants: kept.length > 0 ? kept : asked };
}

/** "3 cái bao nhiêu" */
function sumFor({ voice }: Job, variants: Variant[], reading: Reading): string | false {
  const count = entityOf(reading, "quantity")?.count ?? 1;
  const [price, other] = unique(inStock(variants).map((variant) => variant.price));
  return (
    count > 1 &&
    price !== undefined &&
    other === undefined &&
    voice.say("product.sum", { count, total: formatMoney(price * count) })
  );
}

export async function showProduct(job: Job, listed: Product, reading: Reading, variant?: Variant): Promise<Answer> {
  const { voice, memory } = job;
  const asked = variant
    ? { variants: [variant] }
    : variantsAsked(job, listed, reading, hasEntity(reading, "goods") ? undefined : memory.inView);
  const [{ product, variants }] = (await stocked([{ product: listed, variants: asked.variants }], job)) as [Offer];
  memory.inView = pickOf(product, variants);
  const others = inStock(product.variants).length === 0 ? alternativesTo(product, job) : [];
  if (others.length > 0) memory.listed = others.map((offer) => offer.product.name);
  const lacking =
    "lacking" in asked &&
    asked.lacking &&
    voice.say("product.noSuchOption", { name: product.name, option: asked.lacking });
  return {
    ...answered(
      lacking,
      describeVariants(job, product, variants),
      sumFor(job, variants, reading),
      others.length > 0 && voice.say("product.alternatives"),
      ...others.map((offer, at) => `${at + 1}. ${listLine(job, offer.product, offer.variants)}`),
    ),
    cards: [productCard(job, product, variants)],
  };
}

export function categoryList({ shop }: Job): string {
  const names = [...shop.catalog.categories]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name]) => name)
    .filter(Boolean);
  return names.slice(0, MOST_CATEGORIES).join("; ") + (names.length > MOST_CATEGORIES ? "…" : "");
}

/** Products for a need that is described where none is named. */
export function suggest(job: Job): Promise<Answer> | undefined {
  const { reading } = job.request;
  const products = job.shop.catalog.byNeed(reading);
  if (products.length === 0) return undefined;
  return listOffers(job, narrow(products, reading, job).offers, job.voice.say("product.compare"), { described: true });
}

/** What to say when a request names nothing that the shop has. */
export async function notFound(job: Job, meant: Exclude<Meant, { kind: "found" }>): Promise<Answer> {
  const { voice } = job;
  if (meant.kind === "unnamed") return suggest(job) ?? aboutGoodsInPages(job) ?? ask(job, "product", "product.which");
  const sorry = voice.say("product.notSold", { wanted: meant.wanted });
  if (meant.near.length > 0)
    return listOffers(
      job,
      narrow(meant.near, job.request.reading, job).offers,
      `${sorry}\n${voice.say("product.near")}`,
    );
  job.memory.inView = undefined;
  job.memory.listed = [];
  return (
    fromPages(job, []) ??
    declined(job, `${sorry} ${voice.say("product.categories", { categories: categoryList(job) })}`)
  );
}

async function showMeant(job: Job, meant: Meant, reading: Reading): Promise<Answer> {
  const { shop, voice } = job;
  const isNamed = meant.kind === "found" && meant.named;
  const strange = isNamed || meant.kind === "not-sold" || !hasMark(reading, "sells") ? "" : strangeWords(reading);
  if (strange) return notFound(job, { kind: "not-sold", wanted: strange, near: [] });
  const isByBudget = budgetOf(reading) !== undefined && !hasMark(reading, "thisOne");
  if (meant.kind !== "found" && !(meant.kind === "unnamed" && isByBudget)) return notFound(job, meant);

  // "hồng bóc ra rồi bảo quản thế nào" names goods, but asks what only the pages can tell.
  const isAboutOne = meant.kind === "found" && meant.products.length === 1;
  const isPlainAsk = hasEntity(reading, "money", "color", "size") || (isAboutOne && hasMark(reading, "asksPrice"));
  const inPages = !isPlainAsk && strangeWords(reading) ? aboutGoodsInPages(job) : undefined;
  if (inPages) return inPages;

  const meantProducts = meant.kind === "found" ? meant.products : shop.catalog.products;
  const wantsOthers = meant.kind === "found" && !isNamed && (isByBudget || hasMark(reading, "otherModel"));
  const ofSameKind = (): Product[] =>
    unique(meantProducts.map(({ category }) => category)).flatMap(
      (category) => shop.catalog.categories.get(category) ?? [],
    );
  let { offers, missed } = narrow(wantsOthers ? ofSameKind() : meantProducts, reading, job);
  // A stated limit that nothing named meets may be met by its neighbours. A price merely quoted is no limit.
  const money = entityOf(reading, "money");
  const isLimit = money !== undefined && money.min !== money.max;
  if (missed === "budget" && isLimit) ({ offers, missed } = narrow(ofSameKind(), reading, job));
  const [only, other] = offers;
  if (only && !other && !(missed === "budget" && isLimit)) {
    return showProduct(job, only.product, reading, meant.kind === "found" ? meant.variant : undefined);
  }
  return listOffers(job, offers, voice.say(missed ? `product.missed.${missed}` : "product.list"));
}

/** Price, stock, variants and search are one question: which products, and what of them is there. */
export const showProducts: Skill = async (job) => {
  const things = everythingMeant(job).slice(0, 3);
  const answers: Answer[] = [];
  for (const { meant, reading } of things) answers.push(await showMeant(job, meant, reading));
  if (answers.length === 1) return answers[0] as Answer;
  job.memory.listed = things.flatMap(({ meant }) =>
    meant.kind === "found" ? meant.products.slice(0, 1).map(({ name }) => name) : [],
  );
  return { ...answered(...answers.map(({ text }) => text)), cards: answers.flatMap(({ cards = [] }) => cards) };
};

export const showCheaper: Skill = async (job) => {
  const { meant, reading } = everythingMeant(job)[0] ?? {};
  const inView = job.memory.inView && job.shop.catalog.named(job.memory.inView.product);
  if (meant?.kind !== "found" || !reading) return showProducts(job);
  const product = meant.products.length === 1 ? meant.products[0] : meant.products.find((each) => each === inView);
  if (!product)
    return listOffers(
      job,
      asOffers(meant.products).sort((a, b) => lowestPrice(a.variants) - lowestPrice(b.variants)),
      job.voice.say("product.list"),
    );
  const price = lowestPrice(product === inView ? variantsOf(product, job.memory.inView ?? {}) : product.variants);
  const own = inStock(product.variants).filter((variant) => variant.price < price);
  const cheaper = [
    ...alternativesTo(product, job, (variant) => variant.price < price),
    ...(own.length > 0 ? [{ product, variants: own }] : []),
  ];
  return cheaper.length > 0
    ? listOffers(job, cheaper, job.voice.say("product.cheaper"))
    : answered(job.voice.say("product.cheapest", { name: product.name }));
};

export const browse: Skill = (job) => {
  if (hasEntity(job.request.reading, "goods", "money") || job.shop.catalog.products.length === 0)
    return showProducts(job);
  return (
    suggest(job) ?? {
      ...answered(job.voice.say("product.categories", { categories: categoryList(job) })),
      question: ask(job, "product", "product.lookingFor").question,
    }
  );
};

/** The catalog has one stock figure and no dates, so a branch's stock or the next delivery is for staff to say. */
export const stockWithStaff: Skill = async (job) => {
  const answer = await showProducts(job);
  if (answer.outcome !== "answered") return answer;
  return {
    ...declined(job, `${answer.text}\n${job.voice.say(`say.${job.intent.name}`)}`),
    outcome: "answered",
    cards: answer.cards,
  };
};
