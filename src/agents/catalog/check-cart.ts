import type { Item } from "../../domain/command.js";
import { preferring } from "../../domain/lists.js";
import type { Choice } from "../../domain/message.js";
import { variantsOf } from "../../domain/product.js";
import type { Answer } from "../../domain/request.js";
import { productsMeant } from "../../shop/search/meant.js";
import { chooseOptions, inStock, optionNames, valuesOf } from "../../shop/search/options.js";
import { ask } from "../answers.js";
import { optionButtons } from "../selling/option-buttons.js";
import type { Job } from "../skill.js";
import { nameOfLine, type StockedLine } from "./cart-words.js";
import { askWhichIsDescribed } from "./guess-goods.js";
import { askWhich } from "./lists.js";
import { sharedStockText, stockKey } from "./stock-words.js";
import { optionLabel, optionList, valueName } from "./wording.js";

/** Asks which product was meant by words that fit several, or none. */
export async function askWhichIsMeant(item: Item | undefined, job: Job): Promise<Answer> {
  if (item?.description) return askWhichIsDescribed(job, item.description);
  const { catalog } = job.shop;
  const meant = item && productsMeant(item, job.memory.shopping.view, catalog);
  const products = meant?.kind === "found" ? meant.products : [];
  const wanted = meant?.kind === "found" ? meant.wanted : [];
  const fitting = preferring(
    products,
    (product) => chooseOptions(product, wanted, [], catalog.lexicon).lacking.length === 0,
  );
  const [only, other] = fitting;
  if (only && !other)
    return { ...ask(job, "product", "cart.isIt", { name: only.name }), shown: { listed: [only.name] } };
  const [lacking] = only ? chooseOptions(only, wanted, [], catalog.lexicon).lacking : [];
  const heading = lacking && job.voice.say("product.missed.wish", { wanted: `${item?.name} ${lacking}`.trim() });
  return askWhich(job, fitting, heading);
}

function askForOptions({ line, product }: StockedLine, job: Job, isAlone: boolean): Answer {
  const { voice } = job;
  const variants = variantsOf(product, line.options);
  const open = optionNames(product).filter((name) => valuesOf(variants, name).length > 1);
  const labels = (name: string): string[] =>
    valuesOf(inStock(variants), name).map((value) => valueName(job, name, value));
  const values = {
    name: nameOfLine(job, { line, product }),
    options: voice.list(open.map((name) => optionLabel(job, name))),
    left: open.map((name) => `${optionLabel(job, name)} ${labels(name).join(", ")}`).join("; "),
  };
  const [first = ""] = open;
  const key =
    inStock(variants).length === 1 ? "cart.onlyOption" : isAlone ? "cart.whichOptionOfIt" : "cart.whichOption";
  return {
    ...ask(job, "variant", stockKey(key, variants), values),
    choices: optionButtons(job, first, variants),
  };
}

/** The values of the first option that, changed by itself, gives something in stock. */
function buttonsInstead({ line, product }: StockedLine, job: Job): Choice[] | undefined {
  return Object.keys(line.options)
    .map((option) => {
      const { [option]: _, ...others } = line.options;
      return optionButtons(job, option, variantsOf(product, others));
    })
    .find(({ length }) => length > 0);
}

/** The question that a line needs answered before it can be sold, if it does. */
export function questionOn(stocked: StockedLine, job: Job, isAlone: boolean): (Answer & { left?: number }) | undefined {
  const { line, product } = stocked;
  const variants = variantsOf(product, line.options);
  const [variant, other] = variants;
  const name = nameOfLine(job, stocked);
  if (!variant || inStock(variants).length === 0) {
    const options = optionList(job, inStock(product.variants));
    const key = variant ? stockKey("cart.variantSoldOut", product.variants) : "cart.notMade";
    return { ...ask(job, "variant", key, { name, options }), choices: buttonsInstead(stocked, job) };
  }
  if (other && optionNames(product).some((option) => valuesOf(variants, option).length > 1))
    return askForOptions(stocked, job, isAlone);
  if (line.quantity <= variant.stock) return undefined;
  const text = sharedStockText(job.voice, [variant], product.variants);
  return {
    ...ask(job, "variant", "cart.onlyLeft", { name, stock: variant.stock }),
    ...(text && { text }),
    left: variant.stock,
  };
}
