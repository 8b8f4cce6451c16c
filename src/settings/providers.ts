import { z } from "zod";
import { SetupError } from "../domain/setup-error.js";
import { type Environment, oneOf, optionalText, webAddress, wholeNumber } from "./environment.js";

const KINDS = ["openai", "deepseek", "gemini", "qwen", "anthropic", "ollama", "llamacpp", "compatible"] as const;
export type ProviderKind = (typeof KINDS)[number];

export interface ProviderSettings {
  /** In lower case. Its variables begin with this name in upper case. */
  name: string;
  kind: ProviderKind;
  baseUrl: string;
  apiKey?: string;
  model: string;
  concurrency: number;
  requestsPerMinute?: number;
  /** Laid over the body of every request. */
  extra: Record<string, unknown>;
  seesPhotos: boolean;
}

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
}

export interface ModelSettings {
  /** In the order in which they are tried. */
  providers: ProviderSettings[];
  prices: Map<string, Price>;
}

const HOMES: Partial<Record<ProviderKind, string>> = {
  openai: "https://api.openai.com/v1",
  deepseek: "https://api.deepseek.com",
  gemini: "https://generativelanguage.googleapis.com/v1beta/openai",
  qwen: "https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
  anthropic: "https://api.anthropic.com/v1",
  ollama: "http://127.0.0.1:11434/v1",
  llamacpp: "http://127.0.0.1:8080/v1",
};

const NOT_FIELDS = 'must be a JSON object of request fields, such as {"reasoning_effort":"low"}';
const fieldsSchema = z
  .string()
  .transform((written, context) => {
    try {
      return JSON.parse(written);
    } catch {
      context.addIssue(NOT_FIELDS);
      return z.NEVER;
    }
  })
  .pipe(z.record(z.string(), z.unknown(), { error: NOT_FIELDS }));

const providerSchema = z.object({
  BASE_URL: webAddress("https://api.openai.com/v1"),
  API_KEY: optionalText.refine(
    (key) => /^[!-~]*$/.test(key ?? ""),
    "has a space or an accent in it: paste the key again",
  ),
  MODEL: z.string({ error: "is not set: name the model to use" }).trim(),
  KIND: oneOf(KINDS).optional(),
  CONCURRENCY: wholeNumber(1, 10_000).default(32),
  REQUESTS_PER_MINUTE: wholeNumber(1, 1_000_000).optional(),
  EXTRA_FIELDS: fieldsSchema.default({}),
  PHOTOS: z.stringbool({ error: "must be true or false" }).default(false),
});

const listOf = (value = ""): string[] =>
  value
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

/** The address tells more than the name, since `OPENAI_BASE_URL` is the usual way to reach any compatible server. */
function kindOf(name: string, baseUrl?: string): ProviderKind {
  const named = KINDS.find((kind) => kind === name);
  if (!baseUrl) return named ?? "compatible";
  const { host, port } = new URL(baseUrl);
  if (port === "11434") return "ollama";
  // Alibaba has an address for each region.
  if (/^dashscope[\w-]*\.aliyuncs\.com$/.test(host)) return "qwen";
  const vendor = KINDS.find((kind) => HOMES[kind]?.startsWith(`https://${host}/`) || HOMES[kind] === `https://${host}`);
  return vendor ?? (named === "openai" ? undefined : named) ?? "compatible";
}

function providerOf(name: string, variables: Record<string, string | undefined>): ProviderSettings {
  if (!/^[a-z][a-z\d]*$/.test(name)) {
    throw new SetupError([`MODEL_PROVIDERS has "${name}": use names of letters and digits, such as openai,deepseek.`]);
  }
  const prefix = name.toUpperCase();
  const own = Object.keys(providerSchema.shape).map((key) => [key, variables[`${prefix}_${key}`]]);
  const { data, error } = providerSchema.safeParse(Object.fromEntries(own));
  if (!data) throw new SetupError(error.issues.map(({ path, message }) => `${prefix}_${String(path[0])} ${message}.`));

  const kind = data.KIND ?? kindOf(name, data.BASE_URL);
  const baseUrl = data.BASE_URL ?? HOMES[kind];
  if (!baseUrl) throw new SetupError([`${prefix}_BASE_URL is not set: give the address of its OpenAI-compatible API.`]);
  if (!data.API_KEY && !data.BASE_URL && baseUrl.startsWith("https:")) {
    throw new SetupError([
      `${prefix}_API_KEY is not set: set it, or set ${prefix}_BASE_URL to a server that needs no key.`,
    ]);
  }
  const { API_KEY: apiKey, MODEL: model, CONCURRENCY: concurrency, REQUESTS_PER_MINUTE: requestsPerMinute } = data;
  const { EXTRA_FIELDS: extra, PHOTOS: seesPhotos } = data;
  return { name, kind, baseUrl, apiKey, model, concurrency, requestsPerMinute, extra, seesPhotos };
}

function priceOf(entry: string): [model: string, price: Price] {
  const [, model, input, output] = /^(\S+?)\s*=\s*(\d+(?:\.\d+)?)\s*\/\s*(\d+(?:\.\d+)?)$/.exec(entry) ?? [];
  if (!model) {
    throw new SetupError([
      `MODEL_PRICES has "${entry}": write model=input/output in dollars for a million tokens, such as my-model=0.4/1.6.`,
    ]);
  }
  return [model, { input: Number(input), output: Number(output) }];
}

/** `variables` are needed besides `env` because each provider's are named after it. */
export function parseModelSettings(env: Environment, variables: Record<string, string | undefined>): ModelSettings {
  const hasOpenAi = env.OPENAI_MODEL || env.OPENAI_API_KEY || env.OPENAI_BASE_URL;
  const names = new Set(listOf(env.MODEL_PROVIDERS?.toLowerCase() ?? (hasOpenAi && "openai")));
  const providers = [...names].map((name) => providerOf(name, variables));
  const prices = new Map(listOf(env.MODEL_PRICES).map(priceOf));
  const unpriced = providers.filter(({ model }) => !prices.has(model));
  if ((env.MODEL_DAILY_USD || prices.size > 0) && unpriced.length > 0) {
    throw new SetupError(
      unpriced.map(({ model }) => `MODEL_PRICES has no price for ${model}: add one, or ${model}=0/0 if it is free.`),
    );
  }
  return { providers, prices };
}
