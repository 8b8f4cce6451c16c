import OpenAI, { APIError } from "openai";
import { z } from "zod";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { ProviderSettings } from "../settings/providers.js";
import { DIALECTS, type Dialect, plainerDialect } from "./dialect.js";
import { complaintOf, failureOf } from "./failure.js";
import type { CallOptions, Completion, Prompt } from "./model.js";
import { requestOf } from "./request.js";
import { completionOf, responseSchema, tokensOf } from "./response.js";
import type { Usage } from "./usage.js";

export type ProviderCallOptions = Omit<CallOptions, "timeoutMs" | "priority" | "provider">;

/** The least that can be asked of a model. */
export const PING: Prompt<{ ok: boolean }> = {
  messages: [{ role: "user", content: 'Answer with the JSON {"ok":true}.' }],
  output: { name: "ping", schema: z.object({ ok: z.boolean() }) },
};
const PING_TOKENS = 16;

/** Gemini wraps its error in an array, where the stock client finds no message. */
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return super.makeStatusError(status, Array.isArray(body) ? body[0] : body, text, headers);
  }
}

/** One OpenAI-compatible endpoint. Its guard, not the client, owns timeouts and retries. */
export class Provider {
  readonly #client: OpenAI;
  /** For each model, the dialect that it last accepted. */
  readonly #learnt = new Map<string, Dialect>();

  constructor(
    readonly settings: ProviderSettings,
    private readonly usage: Usage,
  ) {
    this.#client = new Client({
      baseURL: settings.baseUrl,
      apiKey: settings.apiKey ?? "none",
      maxRetries: 0,
      // The client's own log would hold prompts.
      logLevel: "off",
      // Left unset, these are read from the environment and sent to whoever the provider is.
      ...(settings.kind !== "openai" && { organization: null, project: null }),
    });
  }

  /** Rejects with an `UpstreamError`. A request refused for a parameter that the model lacks is sent again without it. */
  async complete<Output>(prompt: Prompt<Output>, asking: ProviderCallOptions): Promise<Completion<Output>> {
    const { name: provider, kind, extra } = this.settings;
    const { caller, meter, signal, model = this.settings.model } = asking;
    const known = this.#learnt.get(model) ?? DIALECTS[kind];
    for (let dialect = known; ; ) {
      const request = requestOf(prompt, asking, { provider, model, dialect, extra });
      try {
        meter.calls += 1;
        const response = responseSchema.parse(await this.#client.chat.completions.create(request, { signal }));
        if (dialect !== known) this.#learnt.set(model, dialect);
        this.usage.record({ caller, provider, model }, tokensOf(response, request), meter);
        return completionOf(response, prompt, { provider, model });
      } catch (error) {
        const isComplaint = error instanceof APIError && (error.status === 400 || error.status === 422);
        const next = isComplaint && plainerDialect(dialect, complaintOf(error), Boolean(request.tools));
        if (!next) throw failureOf(error, this.settings, request);
        dialect = next;
      }
    }
  }

  /** Asks for a few real tokens, since a provider whose models hang still lists them promptly. */
  async probe(signal: AbortSignal): Promise<void> {
    const meter = { calls: 0, tokens: 0, cost: 0 };
    await this.complete(PING, { caller: "probe", signal, meter, maxTokens: PING_TOKENS }).catch((error) => {
      // A reasoning model may refuse so small a cap, which shows that it is there.
      if (!(error instanceof UpstreamError && error.fault === "rejected")) throw error;
    });
  }
}
