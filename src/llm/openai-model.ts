import OpenAI from "openai";
import { z } from "zod";
import type { Guard } from "../resilience/guard.js";
import type { Log } from "../telemetry/log.js";
import type { CallOptions, Completion, LanguageModel, Prompt } from "./model.js";

export interface Endpoint {
  baseUrl?: string;
  apiKey?: string;
  model: string;
}

const responseSchema = z.object({
  choices: z.tuple([z.object({ message: z.object({ content: z.string().nullish() }) })], z.unknown()),
  usage: z.object({ total_tokens: z.number() }).nullish(),
});

/** One OpenAI-compatible endpoint. */
export class OpenAiModel implements LanguageModel {
  readonly #client: OpenAI;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly guard: Guard,
    private readonly log: Log,
  ) {
    // The guard owns timeouts and retries.
    this.#client = new OpenAI({ baseURL: endpoint.baseUrl, apiKey: endpoint.apiKey ?? "none", maxRetries: 0 });
  }

  get isAvailable(): boolean {
    return this.guard.isClosed;
  }

  async complete<Output>({ messages, output }: Prompt<Output>, options: CallOptions): Promise<Completion<Output>> {
    const json_schema = { name: output.name, strict: true, schema: z.toJSONSchema(output.schema) };
    try {
      const { choices, usage } = await this.guard.run(options, async (signal) => {
        options.meter.calls += 1;
        const body = {
          model: this.endpoint.model,
          messages,
          response_format: { type: "json_schema" as const, json_schema },
        };
        return responseSchema.parse(await this.#client.chat.completions.create(body, { signal }));
      });
      options.meter.tokens += usage?.total_tokens ?? 0;
      return { kind: "output", output: output.schema.parse(JSON.parse(choices[0].message.content ?? "")) };
    } catch (error) {
      const reason = error instanceof Error ? error.constructor.name : "unknown";
      this.log.warn({ caller: options.caller, reason }, "the model gave no usable answer");
      return { kind: "unusable", reason };
    }
  }
}
