import type { Product } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { sentencesOf, shorten } from "../../language/format.js";
import { fitsRangeIn } from "../../language/ranges.js";
import { entitiesOf, hasEntity, typedText } from "../../language/spans.js";
import { valuesOf } from "../../shop/search/options.js";
import { answered, ask, declined } from "../answers.js";
import { aboutGoodsInPages, fromPages } from "../pages.js";
import type { Job, Skill } from "../skill.js";
import { everythingMeant } from "./meant.js";
import { budgetOf, listOffers, narrow } from "./shortlist.js";
import { asOffers, browse, notFound, showProduct, showProducts, suggest } from "./show-products.js";

const LONGEST_DESCRIPTION = 400;
const MOST_FITTED = 4;

/** Runs `tell` on the one product that a request is about, or finds out which that is. */
async function withOneProduct(job: Job, tell: (product: Product) => Promise<Answer>): Promise<Answer> {
  const things = everythingMeant(job);
  const { meant = { kind: "unnamed" } as const } = things[0] ?? {};
  if (meant.kind !== "found") return aboutGoodsInPages(job) ?? notFound(job, meant);
  const [only, other] = meant.products;
  return only && !other && things.length === 1 ? tell(only) : (aboutGoodsInPages(job) ?? compare(job));
}

const describe: Skill = (job) =>
  withOneProduct(job, async (product) => {
    const { voice, request } = job;
    const shown = await showProduct(job, product, request.reading);
    const description =
      product.description &&
      voice.say("product.description", {
        name: product.name,
        description: shorten(product.description, LONGEST_DESCRIPTION),
      });
    const link =
      product.url &&
      (job.intent.name === "product_photos" || !description) &&
      voice.say("product.link", { url: product.url });
    return {
      ...shown,
      ...answered(description, shown.text, link, aboutGoodsInPages(job)?.text),
      offers: ["talk_to_human"],
    };
  });

/** The parts of a description that name one of the product's sizes: "M 48-54kg". */
function sizeGuide(product: Product, { shop }: Job): { size: string; text: string }[] {
  const sizes = valuesOf(product.variants, "size");
  return product.description.split(/[;:]|[.,](?!\d)/).flatMap((text) => {
    const keys = shop.catalog.lexicon.words(text).map(({ key }) => key);
    const size = sizes.find((each) => keys.includes(each.toLowerCase()));
    return size ? { size, text: text.trim() } : [];
  });
}

/** The request, with the measures that were given earlier if it has none. */
function withMeasures(job: Job): Job {
  const { memory, request, shop } = job;
  const given = entitiesOf(request.reading, "measure").map((measure) => typedText(request.reading, measure));
  if (given.length > 0) memory.measures = given.join(", ");
  if (given.length > 0 || !memory.measures) return job;
  return { ...job, request: { ...request, reading: shop.reader.read(`${request.reading.text}, ${memory.measures}`) } };
}

export const adviseSize: Skill = async (asked) => {
  const job = withMeasures(asked);
  const { voice, request } = job;
  const meant = everythingMeant(job)[0]?.meant;
  const product = meant?.kind === "found" && meant.products.length === 1 ? meant.products[0] : undefined;
  const guide = product ? sizeGuide(product, job) : [];
  const candidates = meant?.kind === "found" && meant.products.length <= MOST_FITTED ? meant.products : [];
  const fits = candidates.flatMap((each) => {
    const fit = sizeGuide(each, job).find(({ text }) => fitsRangeIn(text, request.reading));
    return fit ? { name: each.name, size: fit.size, guide: fit.text } : [];
  });
  const [only, other] = fits;
  if (only) {
    const { inView } = job.memory;
    job.memory.listed = fits.map(({ name }) => name);
    job.memory.inView = other
      ? undefined
      : { ...(inView?.product === only.name && inView), product: only.name, size: only.size };
    return answered(...fits.map((fit) => voice.say("size.fits", fit)));
  }
  if (product) job.memory.inView = { product: product.name };
  const isWeighed = entitiesOf(request.reading, "measure").some(({ unit }) => unit === "kg");
  const isOutOfRange = isWeighed && guide.length > 0 && guide.every(({ text }) => /\d ?[-–] ?\d+ ?kg/.test(text));
  if (product && isOutOfRange) {
    return declined(
      job,
      voice.say("size.noneFits", { name: product.name, guide: guide.map(({ text }) => text).join(", ") }),
    );
  }
  const sentences = sentencesOf(product?.description ?? "").filter((sentence) =>
    guide.some(({ text }) => sentence.includes(text)),
  );
  const advice =
    product && sentences.length > 0
      ? answered(voice.say("product.description", { name: product.name, description: sentences.join(" ") }))
      : fromPages(job);
  if (!advice)
    return meant?.kind === "found"
      ? { ...(await showProducts(job)), offers: ["talk_to_human"] }
      : declined(job, voice.say("pages.nothing"));
  return hasEntity(request.reading, "measure")
    ? { ...advice, isPartial: true }
    : { ...advice, question: ask(job, "variant", "size.ask").question };
};

/** With no model, advice is the candidates side by side in the shop's own words, those that fit the need first. */
const compare: Skill = async (job) => {
  const { reading } = job.request;
  const things = everythingMeant(job);
  const products = things.flatMap(({ meant }) =>
    meant.kind === "found" ? meant.products.slice(0, things.length > 1 ? 1 : undefined) : [],
  );
  const [first] = things;
  if (first?.meant.kind === "not-sold") return notFound(job, first.meant);
  if (products.length === 0) return suggest(job) ?? (budgetOf(reading) ? showProducts(job) : browse(job));
  if (products.length === 1) return describe(job);
  const { offers, missed } =
    things.length > 1 ? { offers: asOffers(products), missed: undefined } : narrow(products, reading, job);
  return listOffers(job, offers, job.voice.say(missed ? `product.missed.${missed}` : "product.compare"), {
    described: true,
  });
};

/** Quoting a description is not advice, nor an answer to an unusual question. */
const partially =
  (skill: Skill): Skill =>
  async (job) => {
    const answer = await skill(job);
    return { ...answer, isPartial: answer.outcome === "answered" && job.intent.name !== "product_photos" };
  };

export const describeProduct = partially(describe);
export const advise = partially(compare);

/** "52kg" after a shirt asks which size fits, and "10kg" after a dumbbell asks for that one. */
export const showOrFit: Skill = (job) => {
  const { reading, followsOn } = job.request;
  const product = job.shop.catalog.named(job.memory.inView?.product ?? "");
  const isOwnMeasure = followsOn && product && sizeGuide(product, job).some(({ text }) => fitsRangeIn(text, reading));
  return isOwnMeasure ? adviseSize(job) : showProducts(job);
};
