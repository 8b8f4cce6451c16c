import { z } from "zod";
import type { AgentDefinition } from "../../dialogs/agents.js";
import type { Prompts } from "../../dialogs/prompts.js";
import { fill, type ReplyValues } from "../../dialogs/replies.js";
import type { Answer } from "../../domain/request.js";
import type { LanguageModel } from "../../llm/model.js";
import type { Log } from "../../telemetry/log.js";
import { inModelsWords, privateChatOnly } from "../answers.js";
import { placeholdersFor } from "../personal.js";
import type { Job } from "../skill.js";
import { toolContextOf } from "../skill.js";
import type { AnswerCache } from "./answer-cache.js";
import { brief } from "./briefing.js";
import { Facts } from "./facts.js";
import { checkedText } from "./grounding.js";
import { runToolLoop, type ToolLoop } from "./tool-loop.js";
import { proposeTool } from "./use-tool.js";

const outputSchema = z.object({ answers: z.boolean(), reply: z.string(), quote: z.string().nullable() });
type Output = z.output<typeof outputSchema>;

/** A specialist's model with its tools, for what the first look at the shop's data does not answer. Whatever goes wrong, the template goes out. */
export class Reasoner {
  constructor(
    private readonly model: LanguageModel,
    private readonly prompts: Prompts,
    private readonly cache: AnswerCache,
    private readonly log: Log,
  ) {}

  async improve(template: Answer, job: Job, agent: AgentDefinition, timeoutMs: number): Promise<Answer> {
    const placeholders = placeholdersFor(job);
    const facts = new Facts(placeholders);
    const tools = job.tools.named(agent.tools);
    const briefing = await brief(job, template, tools, facts, placeholders);
    const instructions = this.#instructions(job, agent);
    const question = JSON.stringify(briefing);
    const { name: caller, provider, model, temperature, maxTokens } = agent;
    const { signal, meter, priority } = job;
    const loop: ToolLoop<Output> = {
      prompt: {
        messages: [
          { role: "system", content: instructions },
          { role: "user", content: question },
        ],
        output: { name: "answer", schema: outputSchema },
      },
      options: { caller, provider, model, temperature, maxTokens, timeoutMs, signal, meter, priority },
      tools,
      context: toolContextOf(job),
      isShared: job.message.isShared,
      facts,
      placeholders,
    };
    const answer = await this.cache.through([instructions, question], async () => {
      const end = this.model.isAvailable ? await runToolLoop(this.model, job.tools, loop) : undefined;
      if (!end || end.kind === "gave-up") return undefined;
      if (end.kind === "not-here") return { value: privateChatOnly(job), isGeneral: false };
      if (end.kind === "proposal")
        return { value: (await proposeTool(end.tool, end.input, job)) ?? template, isGeneral: false };
      const text = this.#checked(end, template, job, loop);
      const value: Answer = text ? { ...inModelsWords(text), cards: template.cards, shown: template.shown } : template;
      return { value, isGeneral: briefing.recent.length === 0 && !end.usedTools && text === end.output.reply.trim() };
    });
    return answer ?? template;
  }

  /** The model's text, if it may go to the customer. */
  #checked(
    { output, usedTools }: { output: Output; usedTools: boolean },
    { shown }: Answer,
    job: Job,
    { facts, placeholders }: ToolLoop<Output>,
  ): string | undefined {
    const { shop, request, intent } = job;
    if (!output.answers) return undefined;
    const names = usedTools ? [] : shown?.inView ? [shown.inView.product] : (shown?.listed ?? []);
    const about = names.flatMap((name) => shop.catalog.named(name) ?? []);
    const needsPassage = intent.skill === "pages" && !usedTools;
    return checkedText(
      output,
      { facts, asked: request.reading, about, needsPassage, isOfGoods: intent.agent === "catalog" },
      { shop, placeholders, log: this.log },
    );
  }

  #instructions({ shop, voice }: Job, { role, goal, backstory }: AgentDefinition): string {
    const values: ReplyValues = { role, goal, backstory, shop: shop.profile.name, voice: voice.say("modelVoice") };
    return fill(this.prompts.specialist, (name) => values[name]);
  }
}
