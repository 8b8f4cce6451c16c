import type { Card } from "../../domain/message.js";
import { type Product, variantsOf } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { galleryOf } from "../../shop/pictures/gallery.js";
import { asOffer, type Offer } from "../../shop/search/offers.js";
import { chooseOptions, pickOf, variantsChosen } from "../../shop/search/options.js";
import { answered, declined } from "../answers.js";
import type { Job, Skill } from "../skill.js";
import { askWhich, notSold } from "./lists.js";
import { type AskedGoods, areOneModel, hasCue, productsOf, questionOf, thingsOf, viewOf } from "./question.js";
import { lackingText, offerName, productCard } from "./wording.js";

const MOST_AT_ONCE = 4;
const MOST_PRODUCTS = 3;

/** The variants whose pictures are wanted: those of the colour asked for, or else of the one that is in view. */
function offerAsked(job: Job, product: Product, { words, meant }: AskedGoods): Offer & { lacking: string[] } {
  const wanted = meant.kind === "found" ? meant.wanted : [];
  const choice = chooseOptions(product, wanted, words.unwanted, job.shop.catalog.lexicon);
  const asked = variantsChosen(product, choice);
  const { inView } = questionOf(job).view;
  const isOpen = asked.length === product.variants.length && choice.lacking.length === 0;
  const goesOn = isOpen && inView?.product === product.name && !words.name && !hasCue(job, "another", "color");
  const color = goesOn ? inView.options.color : undefined;
  const variants = color ? variantsOf(product, { color }) : asked;
  return { product, variants: variants.length > 0 ? variants : product.variants, lacking: choice.lacking };
}

/** What the last few replies have shown under this title, so that asking again brings others. */
async function sentAs(title: string, job: Job): Promise<string[]> {
  const cards = (await job.recentTurns()).flatMap(({ reply }) => reply.cards);
  return cards.flatMap((card) => (card.kind === "photos" && card.title === title ? (card.pictures ?? []) : []));
}

async function photosOf(job: Job, { lacking, ...offer }: Offer & { lacking: string[] }): Promise<Answer> {
  const { voice } = job;
  const { product } = offer;
  const { pictures, isGeneral } = galleryOf(offer, job.shop.pictures);
  const name = offerName(job, offer);
  const missing = lacking.length > 0 && lackingText(job, product, lacking);
  if (pictures.length === 0)
    return product.url
      ? answered(missing, voice.say("product.photos", { name, url: product.url }))
      : declined(job, missing || voice.say("product.noPhotos", { name }));

  const { title, link, goods } = productCard(job, isGeneral ? asOffer(product) : offer);
  const sent = await sentAs(title, job);
  const fresh = pictures.filter((picture) => !sent.includes(picture));
  const page = link && voice.say("photos.page", { url: link.url });
  if (fresh.length === 0 && !isGeneral) return answered(missing || voice.say("photos.noMore", { name }), page);
  const shown = (fresh.length > 0 ? fresh : pictures).slice(0, MOST_AT_ONCE);
  const card: Card = { kind: "photos", title, facts: [], link, goods, pictures: shown };
  const key = isGeneral ? "photos.general" : sent.length > 0 ? "photos.more" : "photos.here";
  const offers = fresh.length > shown.length ? [job.intent.name] : undefined;
  return { ...answered(missing, voice.say(key, { name }), sent.length === 0 && page), cards: [card], offers };
}

/** Sends a product's pictures, of the colour asked for, and its link. */
export const showPhotos: Skill = async (job) => {
  const things = thingsOf(job);
  const offers = [];
  for (const thing of things.slice(0, MOST_PRODUCTS)) {
    if (thing.meant.kind === "not-sold") return notSold(job, thing.meant);
    const products = productsOf(thing);
    const [product] = products;
    if (!product || !areOneModel(products, job)) return askWhich(job, products);
    offers.push(offerAsked(job, product, thing));
  }
  const answers = await Promise.all(offers.map((offer) => photosOf(job, offer)));
  const [offer, other] = offers;
  if (!offer || !answers[0]) return askWhich(job);
  if (other) {
    const shown = { listed: offers.map(({ product }) => product.name) };
    return {
      ...answered(...answers.map(({ text }) => text)),
      cards: answers.flatMap(({ cards = [] }) => cards),
      shown,
    };
  }
  const view = viewOf(job, offer.product);
  const options = { ...view.inView?.options, ...pickOf(offer.product, offer.variants).options };
  return { ...answers[0], shown: { ...view, inView: { product: offer.product.name, options } } };
};
