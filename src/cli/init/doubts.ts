import { z } from "zod";
import { SetupError } from "../../domain/setup-error.js";
import { readOrders } from "../../shop/files/orders.js";
import { NeedsOwnerAnswers, type OwnerQuestion } from "../../shop/files/problems.js";
import { readProducts } from "../../shop/files/products.js";
import { fileSettingsSchema, type TableName } from "../../shop/files/settings.js";
import { nameKey } from "../../shop/files/vocabulary.js";
import type { Prompter } from "./prompts.js";

type Written = Record<string, string | Record<string, string>>;

async function doubtsOn(name: TableName, path: string, written: Written): Promise<OwnerQuestion[]> {
  const { products, orders } = fileSettingsSchema.parse({ [name]: written });
  try {
    return (await (name === "products" ? readProducts(path, products) : readOrders(path, orders))).report.doubts;
  } catch (error) {
    if (error instanceof NeedsOwnerAnswers) return error.doubts;
    // The check that follows reports it.
    if (error instanceof SetupError) return [];
    throw error;
  }
}

/** The answer is a choice's number or its words. With no answer and no usual one, the doubt stays. */
function answerTo({ question, choices, usual }: OwnerQuestion, { ask }: Prompter): Promise<string | undefined> {
  const listed = Object.entries(choices);
  const choice = z.string().transform((answer, context) => {
    const [value] =
      listed.find((_, at) => answer === String(at + 1)) ??
      listed.find((names) => names.map(nameKey).includes(nameKey(answer))) ??
      [];
    if (answer && !value) context.addIssue(`hãy ghi một số từ 1 đến ${listed.length}`);
    return answer ? value : undefined;
  });
  const menu = listed.map(([, label], at) => `${at + 1}: ${label}`).join("; ");
  return ask(`${question} (${menu}${usual ? "" : "; Enter để bỏ qua"})`, choice, usual && choices[usual]);
}

/** Asks what a file does not say for itself, and gives its settings for shop.yaml. One answer may uncover more doubts. */
export async function settleDoubts(name: TableName, path: string, prompts: Prompter): Promise<Written | undefined> {
  const written: Written = {};
  const asked = new Set<string>();
  for (let hasNews = true; hasNews; ) {
    hasNews = false;
    for (const doubt of await doubtsOn(name, path, written)) {
      if (asked.has(doubt.question) || Object.keys(doubt.choices).length === 0) continue;
      asked.add(doubt.question);
      const answer = await answerTo(doubt, prompts);
      if (!answer) continue;
      const [key = "", word] = doubt.setting;
      written[key] = word === undefined ? answer : { ...(written[key] as object), [word]: answer };
      hasNews = true;
    }
  }
  return Object.keys(written).length > 0 ? written : undefined;
}
