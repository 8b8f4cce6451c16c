import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { AgentDefinition } from "../../dialogs/agents.js";
import type { Prompts } from "../../dialogs/prompts.js";
import { fill, type Values } from "../../dialogs/replies.js";
import type { Answer } from "../../domain/request.js";
import { MINUTE_MS } from "../../domain/time.js";
import type { LanguageModel } from "../../llm/model.js";
import type { Log } from "../../telemetry/log.js";
import { privateChatOnly } from "../answers.js";
import { placeholdersFor } from "../personal.js";
import type { Job } from "../skill.js";
import { toolContextOf } from "../tool-context.js";
import { brief } from "./briefing.js";
import { Facts } from "./facts.js";
import { groundingFault } from "./grounding.js";
import { runToolLoop } from "./tool-loop.js";
import { proposeTool } from "./use-tool.js";

const outputSchema = z.object({ answers: z.boolean(), reply: z.string(), quote: z.string().nullable() });
const LONGEST_REPLY = 900;
const CACHE = { max: 5000, ttl: 30 * MINUTE_MS, ttlResolution: 0, perf: { now: () => Date.now() } };

/** A specialist's model, for what its template does not really answer. Whatever goes wrong, the template goes out. */
export class Reasoner {
  /** Keyed by all that the model was shown, so a changed price or page is a different question. */
  readonly #general = new LRUCache<string, string>({ ...CACHE, noDeleteOnStaleGet: true });
  readonly cacheUse = { fresh: 0, stale: 0, missed: 0 };

  constructor(
    private readonly model: LanguageModel,
    private readonly prompts: Prompts,
    private readonly log: Log,
  ) {}

  async improve(template: Answer, job: Job, agent: AgentDefinition, timeoutMs: number): Promise<Answer> {
    const placeholders = placeholdersFor(job);
    const facts = new Facts(placeholders);
    const tools = job.tools.named(agent.tools);
    const instructions = this.#instructions(job, agent);
    const briefing = await brief(job, template, tools, facts, placeholders);
    const question = JSON.stringify(briefing);
    const worded = (text: string): Answer => ({
      outcome: "answered",
      text,
      cards: template.cards,
      shown: template.shown,
    });

    const key = createHash("sha256").update(instructions).update(question.toLowerCase()).digest("base64");
    const fresh = this.#general.get(key);
    this.cacheUse[fresh ? "fresh" : "missed"] += 1;
    if (fresh) return worded(fresh);
    const withoutModel = (): Answer => {
      const stale = this.#general.get(key, { allowStale: true });
      if (stale) this.cacheUse.stale += 1;
      return stale ? worded(stale) : template;
    };
    if (!this.model.isAvailable) return withoutModel();

    const { name: caller, provider, model, temperature, maxTokens } = agent;
    const end = await runToolLoop(this.model, job.tools, {
      prompt: {
        messages: [
          { role: "system", content: instructions },
          { role: "user", content: question },
        ],
        output: { name: "answer", schema: outputSchema },
      },
      options: {
        caller,
        provider,
        model,
        temperature,
        maxTokens,
        timeoutMs,
        signal: job.signal,
        meter: job.meter,
        priority: job.priority,
      },
      tools,
      context: toolContextOf(job),
      isShared: job.message.isShared,
      facts,
      placeholders,
    });
    if (end.kind === "not-here") return privateChatOnly(job);
    if (end.kind === "proposal") return (await proposeTool(end.tool, end.input, job)) ?? template;
    if (end.kind === "gave-up") return withoutModel();
    const { answers, reply } = end.output;
    if (!answers || !reply.trim() || reply.length > LONGEST_REPLY) return template;

    const needsPassage = job.intent.skill === "pages" && !end.usedTools;
    const fault = groundingFault(end.output, { facts, asked: job.request.reading, needsPassage }, job.shop);
    const text = placeholders.restore(reply.trim());
    if (fault || /\[[A-Z]+_\d+\]/.test(text)) {
      this.log.warn({ agent: agent.name, fault: fault ?? "placeholder" }, "the model's answer was not grounded");
      return template;
    }
    const isGeneral = briefing.recent.length === 0 && !end.usedTools && text === reply.trim();
    if (isGeneral) this.#general.set(key, text);
    return worded(text);
  }

  #instructions({ shop, voice }: Job, { role, goal, backstory }: AgentDefinition): string {
    const values: Values = { role, goal, backstory, shop: shop.profile.name, voice: voice.say("modelVoice") };
    return fill(this.prompts.specialist, (name) => values[name]);
  }
}
