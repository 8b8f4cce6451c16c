import { z } from "zod";
import type { Shop } from "../../shop/shop.js";
import type { Tool } from "../tool.js";
import { shortText } from "./arguments.js";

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
      const reading = shop.reader.read(question);
      const topics = [[], ...(keywords ?? []).map((keyword) => [keyword])];
      const quotes = topics.flatMap((topic) => shop.pages.find({ reading, topic }) ?? []);
      const byHeading = new Map(quotes.map((quote) => [`${quote.page}\n${quote.heading}`, quote]));
      const passages = Array.from(byHeading.values(), ({ page, heading, lines }) => ({
        page,
        heading,
        text: lines.map(({ text }) => text).join("\n"),
      }));
      return { passages };
    },
  };
}
