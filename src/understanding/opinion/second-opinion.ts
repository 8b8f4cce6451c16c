import type { AnswerCache } from "../../agents/reasoning/answer-cache.js";
import type { Dialogs } from "../../dialogs/dialogs.js";
import { type LanguageModel, ONE_PROVIDER_SHARE } from "../../llm/model.js";
import type { Deadline } from "../../resilience/deadline.js";
import { type DoubtfulMessage, openCase } from "./case-file.js";
import { type CheckedOpinion, checkOpinion, type OpinionChecks } from "./checked-opinion.js";
import { instructionsFor } from "./instructions.js";
import { opinionSchema } from "./opinion.js";

/** Shows the model a message, its situation, the evidence and code's draft. In one call it keeps the draft, reads the message anew, or answers. */
export class SecondOpinion {
  constructor(
    private readonly model: LanguageModel,
    private readonly dialogs: Dialogs,
    private readonly cache: AnswerCache,
  ) {}

  /** Gives nothing when the model gives nothing usable. */
  async on(
    doubt: DoubtfulMessage,
    checkers: OpinionChecks,
    deadline: Deadline,
  ): Promise<CheckedOpinion | "upheld" | undefined> {
    const { prompts, intents, agents } = this.dialogs;
    const { shop, voice, meter } = doubt.turn;
    const { signal } = deadline;
    // The likeliest specialist lends its manner and its model.
    const agent = agents.get(doubt.clauses.find(({ intent }) => intent.agent)?.intent.agent ?? "");
    const { name: caller = "router", provider, model, temperature, maxTokens, priority, backstory } = agent ?? {};
    const file = await openCase(doubt, [voice.say("modelVoice"), backstory].filter(Boolean).join(" "), signal);
    const instructions = instructionsFor(
      prompts.reader,
      intents.all.filter(({ name }) => intents.isInFiles(name)),
      shop,
    );
    const question = JSON.stringify(file.shown);

    const opinion = await this.cache.through([instructions, question], async () => {
      const timeoutMs = deadline.remainingMs * ONE_PROVIDER_SHARE;
      const completion = await this.model.complete(
        {
          messages: [
            { role: "system", content: instructions },
            { role: "user", content: question },
          ],
          output: { name: "opinion", schema: opinionSchema },
        },
        { caller, provider, model, temperature, maxTokens, priority, signal, timeoutMs, meter },
      );
      return completion.kind === "output" ? { value: completion.output, isGeneral: file.isGeneral } : undefined;
    });
    return opinion?.requests.length === 0 && !opinion.cart
      ? "upheld"
      : opinion && checkOpinion(opinion, file, checkers);
  }
}
