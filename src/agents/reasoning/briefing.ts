import type { Answer } from "../../domain/request.js";
import { hasMark } from "../../language/spans.js";
import type { Placeholders } from "../../llm/placeholders.js";
import type { Tool } from "../../tools/tool.js";
import { learnRecipients, recentTalk } from "../personal.js";
import type { Job } from "../skill.js";
import { toolContextOf } from "../skill.js";
import type { Facts } from "./facts.js";

/** What a specialist's model is given of one request. */
export interface Briefing {
  recent: { customer: string; bot: string }[];
  message: string;
  /** The answer that goes out if the model has no better, and those of the tasks before this one. */
  known: string[];
  lookedUp: Record<string, string>;
}

const MOST_PRODUCTS = 4;

/** The calls that routing already points to, made before the model is asked so that one call to it is usually enough. */
function likelyCalls({ request, intent }: Job, template: Answer): [name: string, input: unknown][] {
  const { inView, listed = [] } = template.shown ?? {};
  const names = inView ? [inView.product] : listed;
  if (names.length > 0) return [["get_products", { names: names.slice(0, MOST_PRODUCTS) }]];
  const question = request.reading.text.slice(0, 200) || intent.about;
  const product = request.goods.view.inView?.product;
  return [
    ["search_policies", { question, keywords: intent.topic.slice(0, 2) }],
    // A product's own data may have its warranty or its offers.
    ["get_products", product && { names: [product] }],
  ].filter(([, input]) => input) as [string, unknown][];
}

/** Earlier turns are left out unless the message leans on them, which keeps a general question's answer fit to share. */
function leansOnTalk({ request, intent }: Job): boolean {
  const { reading, followsOn, goods } = request;
  return (
    followsOn === true ||
    hasMark(reading, "thisOne") ||
    (intent.agent === "catalog" && goods.things.every(({ name }) => !name))
  );
}

export async function brief(
  job: Job,
  template: Answer,
  tools: Tool[],
  facts: Facts,
  placeholders: Placeholders,
): Promise<Briefing> {
  const mayShowReplies = await learnRecipients(job, placeholders, job.signal);
  const answers = mayShowReplies ? [...job.earlier, template] : [];
  const calls = likelyCalls(job, template).flatMap(([name, input]) =>
    tools.filter((tool) => tool.name === name).map((tool) => ({ tool, input })),
  );
  const lookedUp = await Promise.all(
    calls.map(async ({ tool, input }) => {
      const result = await job.tools.call(tool.name, input, toolContextOf(job));
      return result.kind === "result" ? [[tool.name, facts.addResult(tool, result.value)]] : [];
    }),
  );
  return {
    recent: mayShowReplies && leansOnTalk(job) ? await recentTalk(job, placeholders) : [],
    message: placeholders.hide(job.request.reading.text),
    known: answers.flatMap(({ text, outcome }) => (text && outcome !== "declined" ? facts.addText(text) : [])),
    lookedUp: Object.fromEntries(lookedUp.flat()),
  };
}
