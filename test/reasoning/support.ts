import { customerOf, startBot } from "../support/bot.js";
import { output, scriptedModel } from "../support/model.js";

export const COMPARE = "nên chọn áo polo nam cá sấu hay áo thun nam trơn, tư vấn giúp anh";
export const POLO = "Áo polo nam cá sấu";

/** A specialist's answer, at the end of its tool loop. */
export const says = (reply: string, quote: string | null = null) => output({ answers: true, reply, quote });
export const isOpinion = (request) => request.response_format.json_schema.name === "opinion";
export const readAs = (...requests) => output({ requests });
export const goods = (...names: string[]) => names.map((value) => ({ tag: "goods", value }));
/** What the model was shown of the message. */
export const caseOf = (request) => JSON.parse(request.messages[1].content);

/** A model that finds the first evidence too little, and so hands over to the specialist's `script`. */
export const lookingFurther =
  (script, intent = "product_advice") =>
  (request, ...rest) =>
    isOpinion(request)
      ? readAs({ intent, details: goods("áo polo nam cá sấu", "áo thun nam trơn") })
      : script(request, ...rest);

export async function withModel(script, variables = {}) {
  const model = await scriptedModel(script);
  const app = await startBot({ ...model.variables, ...variables });
  return { app, customer: customerOf(app), requests: model.requests };
}

/** From now on the local reader is sure of nothing, so the model reads every message. */
export function doubtAll({ interpreter }) {
  const { models } = interpreter;
  interpreter.use({ ...models, thresholds: { ...models.thresholds, act: Infinity } });
}
