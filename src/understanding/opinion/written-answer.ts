import { ask, declined, inModelsWords, offering } from "../../agents/answers.js";
import { offerName, productCard } from "../../agents/catalog/wording.js";
import { checkedText, isQuoted } from "../../agents/reasoning/grounding.js";
import { textOfProduct } from "../../agents/reasoning/product-claims.js";
import type { Intent } from "../../dialogs/intents.js";
import type { Detail } from "../../domain/frames.js";
import type { GoodsInView } from "../../domain/goods.js";
import { unique } from "../../domain/lists.js";
import { type Product, type ProductPick, variantsOf } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { foldAccents } from "../../language/accents.js";
import { asOffer } from "../../shop/search/offers.js";
import { chooseOptions, inStock } from "../../shop/search/options.js";
import type { Log } from "../../telemetry/log.js";
import type { CaseFile } from "./case-file.js";
import type { OpinionAnswer, OpinionLine, OpinionRequest } from "./opinion.js";
import { itemOf, productShown } from "./pointed.js";

const AWAITS: Partial<Record<OpinionAnswer["kind"], Detail>> = {
  which_product: "product",
  which_option: "variant",
  what_meant: "choice",
};

/** The products that an answer is about, in the order in which it names them, which "cái thứ 2" then counts by. */
function productsOf({ details }: OpinionRequest, text: string, file: CaseFile): Product[] {
  const given = details.flatMap(({ tag, value }) => (tag === "goods" && productShown(value, file)) || []);
  const mentionOf = ({ name }: Product): number => foldAccents(text).indexOf(foldAccents(name));
  const products = unique(given);
  return products.some((each) => mentionOf(each) < 0) ? products : products.sort((a, b) => mentionOf(a) - mentionOf(b));
}

function pickOfWords(product: Product, wanted: string[], { turn }: CaseFile): ProductPick {
  const { chosen } = chooseOptions(product, wanted, [], turn.shop.catalog.lexicon);
  const single = Object.entries(chosen).filter(([, values]) => values.length === 1);
  return { product: product.name, options: Object.fromEntries(single.map(([name, [value = ""]]) => [name, value])) };
}

function viewOf(
  products: Product[],
  { details }: OpinionRequest,
  intent: Intent,
  file: CaseFile,
): GoodsInView | undefined {
  const [only, other] = products;
  const { view } = file.turn.memory.shopping;
  // Goods that the shop lacks put the product before them out of view.
  if (!only) return intent.kin === "goods" && details.some(({ tag }) => tag === "goods") ? { listed: [] } : undefined;
  if (other) return { listed: products.map(({ name }) => name) };
  const wanted = details.flatMap(({ tag, value }) => (tag === "wanted" ? value : []));
  const { product, options } = pickOfWords(only, wanted, file);
  const earlier = view.inView?.product === product ? view.inView.options : {};
  return {
    inView: { product, options: { ...earlier, ...options } },
    listed: view.listed.includes(product) ? view.listed : [],
  };
}

/** Code words the invitation, so that a yes is to exactly what was asked. Nothing is offered that cannot be had. */
function offerOf(line: OpinionLine | null, file: CaseFile): Partial<Answer> | undefined {
  const product = line && productShown(line.product, file);
  if (!product) return undefined;
  const pick = pickOfWords(product, line.options, file);
  const variants = inStock(variantsOf(product, pick.options));
  const quantity = itemOf(line, file)?.count?.amount ?? 1;
  const question = file.turn.voice.say("model.offer", { quantity, name: offerName(file.turn, { product, variants }) });
  return variants.length > 0 ? offering({ ...pick, quantity }, question) : undefined;
}

/** The model's own words for a request, as a specialist's answer, if they are grounded in what it was shown. */
export function writtenAnswer(request: OpinionRequest, intent: Intent, file: CaseFile, log: Log): Answer | undefined {
  if (!request.answer) return undefined;
  const { kind, text: reply, quote, offer } = request.answer;
  const { turn, facts, placeholders, evidence } = file;
  const about = productsOf(request, reply, file);
  const needsPassage =
    kind === "answer" && (!["goods", "shop"].includes(intent.kin ?? "") || intent.skill === "tell_attribute");
  const grounds = { facts, asked: turn.reading, about, needsPassage, isOfGoods: intent.kin === "goods" };
  const text = checkedText({ reply, quote }, grounds, { shop: turn.shop, placeholders, log });
  const isOfOther = ({ product }: { product: Product }): boolean =>
    quote !== null && !about.includes(product) && isQuoted(quote, textOfProduct(product));
  const isOwn = (product: Product): boolean => quote !== null && isQuoted(quote, textOfProduct(product));
  // What is true of one product is no ground for a claim about another.
  const isBorrowed = needsPassage && about.length === 1 && !about.some(isOwn) && evidence.products.some(isOfOther);
  if (!text || isBorrowed) return undefined;

  const awaits = AWAITS[kind];
  const said: Answer = awaits
    ? { outcome: "asked", question: { text, awaits }, isByModel: true }
    : kind === "unknown"
      ? { ...declined(turn, inModelsWords(text).text ?? text), isByModel: true }
      : {
          ...inModelsWords(text),
          cards: about.map((product) => productCard(turn, asOffer(product))),
          ...offerOf(offer, file),
        };
  const passages = evidence.passages.filter(({ text: passage }) => quote !== null && isQuoted(quote, passage));
  return { ...said, shown: viewOf(about, request, intent, file), passages };
}

/**
 * What code says where the model's words did not pass. Its judgement still counts: a passage that it found beside the
 * point is not sent after all. Gives nothing where a specialist can look the answer up.
 */
export function inPlaceOf({ answer }: OpinionRequest, intent: Intent, { turn, draft }: CaseFile): Answer | undefined {
  if (answer?.kind === "which_product") return ask(turn, "product", "product.which");
  const isUnanswered =
    answer?.kind === "unknown" || (answer !== null && intent.kin === "policy" && Boolean(draft?.quoted.length));
  return isUnanswered ? declined(turn, turn.voice.say("pages.nothing")) : undefined;
}
