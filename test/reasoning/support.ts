import { customerOf, startBot } from "../support/bot.js";
import { output, scriptedModel } from "../support/model.js";

export const COMPARE = "nên chọn áo polo nam cá sấu hay áo thun nam trơn, tư vấn giúp anh";
export const says = (reply: string, quote: string | null = null) => output({ answers: true, reply, quote });
export const isRouting = (request) => request.response_format.json_schema.name === "routing";
export const routedAs = (...requests) =>
  output({
    requests: requests.map((each) => ({ quote: "", product: null, place: null, after: null, ...each })),
    urgent: false,
  });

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
