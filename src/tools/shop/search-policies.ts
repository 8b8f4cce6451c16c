import { z } from "zod";
import type { Shop } from "../../shop/shop.js";
import type { Tool } from "../tool.js";
import { shortText } from "./arguments.js";

const PASSAGES = 5;

const input = z.strictObject({
  question: shortText.min(1).describe("In the language of the shop's pages."),
  keywords: z
    .array(shortText.min(1))
    .max(4)
    .nullish()
    .describe("Short phrases that a passage with the answer would contain. They widen the search."),
});

export function searchPolicies(shop: Shop): Tool<z.output<typeof input>> {
  return {
    name: "search_policies",
    description:
      "Finds passages, word for word, in the shop's policy and FAQ pages: returns, warranty, payment, vouchers, " +
      "delivery, size guides. A passage may be on the subject without answering the question.",
    input,
    readOnly: true,
    personal: false,
    async run({ question, keywords }) {
      return { passages: shop.pages.candidates(shop.reader.read(question), keywords ?? [], PASSAGES) };
    },
  };
}
