import type { Description } from "../../domain/goods.js";
import type { Answer } from "../../domain/request.js";
import { productsLike } from "../../shop/search/likeness.js";
import { asOffer, type Offer } from "../../shop/search/offers.js";
import { inStock } from "../../shop/search/options.js";
import { ask } from "../answers.js";
import type { Job, Skill } from "../skill.js";
import { askWhich, listOffers } from "./lists.js";
import { optionList } from "./wording.js";

/** What fits a description best is only a guess, so it is shown with a question and not put in view. */
export async function askWhichIsDescribed(job: Job, description?: Description): Promise<Answer> {
  if (job.sight?.matches.length) return askWhich(job);
  const alike = description ? productsLike(description, job.request.goods.view, job.shop.catalog) : [];
  const unsure = { isPartial: true, offers: ["talk_to_human"] };
  if (alike.length === 0) return { ...ask(job, "product", "product.described.none"), ...unsure, shown: { listed: [] } };
  const list = await listOffers(
    job,
    alike.map(({ product }) => asOffer(product)),
    {
      heading: job.voice.say("product.described.nearest"),
      note: ({ variants }: Offer) => optionList(job, inStock(variants)),
    },
  );
  const asking = ask(job, "product", alike.length > 1 ? "product.described.whichOf" : "product.described.isIt");
  return { ...list, ...asking, ...unsure, shown: { listed: list.shown?.listed ?? [] } };
}

export const guessGoods: Skill = (job) => askWhichIsDescribed(job, job.request.goods.things[0]?.description);
