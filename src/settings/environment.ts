import { z } from "zod";
import { channelVariables } from "./channels.js";
import { platformVariables } from "./platforms.js";

export const optionalText = z.string().trim().optional();
export const webAddress = (example: string) =>
  z.url({ protocol: /^https?$/, error: `must be a web address, such as ${example}` }).optional();
export const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};
export const oneOf = <const Names extends readonly [string, ...string[]]>(names: Names) =>
  z.enum(names, { error: `must be one of ${names.join(", ")}` });
const origins = z
  .string()
  .default("")
  .transform((list) => list.match(/[^\s,]+/g) ?? [])
  .refine((list) => list.every((site) => /^https?:\/\/[^/*]+\/?$/.test(site) && URL.canParse(site)), {
    error: "must list sites with no path or wildcard, such as https://example.com,https://www.example.com",
  })
  .transform((list) => list.map((site) => new URL(site).origin));

/** Every variable that is read. `.env.example` and `docs/settings.md` list the same ones. */
export const environmentSchema = z.object({
  SHOP_DIR: optionalText,
  DATA_DIR: z.string().default("data"),
  REDIS_URL: z
    .url({ protocol: /^rediss?$/, error: "must be a Redis address, such as redis://127.0.0.1:6379" })
    .optional(),
  RETENTION_DAYS: wholeNumber(1, 3650).default(90),
  HOST: z.string().default("127.0.0.1"),
  PORT: wholeNumber(0, 65_535).default(3978),
  PUBLIC_URL: webAddress("https://chat.example.com"),
  LOG_LEVEL: oneOf(["debug", "info", "warn", "error", "silent"]).default("info"),
  TURN_DEADLINE_MS: wholeNumber(100, 14_000).default(8000),
  MESSAGES_PER_MINUTE: wholeNumber(1, 1_000_000_000).default(60),
  TURNS_AT_ONCE: wholeNumber(1, 100_000).default(2000),

  WEB_CHAT_ORIGINS: origins,
  WEB_CHAT_SECRET: z.string().min(32, "must be at least 32 random characters: try `openssl rand -hex 32`").optional(),

  OPENAI_BASE_URL: webAddress("https://api.openai.com/v1"),
  OPENAI_API_KEY: optionalText,
  OPENAI_MODEL: optionalText,
  MODEL_PROVIDERS: optionalText,
  MODEL_PRICES: optionalText,
  MODEL_DAILY_USD: z.coerce.number({ error: "must be a number, such as 2.5" }).positive("must be above 0").optional(),
  MODEL_DAILY_TOKENS: wholeNumber(1, 1e12).default(20_000_000),
  MODEL_SLOW_MS: wholeNumber(100, 14_000).default(5000),

  METRICS_TOKEN: z.string().trim().min(16, "must have at least 16 characters").optional(),
  ALERT_WEBHOOK_URL: webAddress("https://hooks.slack.com/services/…"),
  ALERT_WEBHOOK_FORMAT: oneOf(["slack", "teams", "json"]).optional(),

  ...platformVariables,
  ...channelVariables,

  MicrosoftAppType: oneOf(["MultiTenant", "SingleTenant", "UserAssignedMsi"]).default("MultiTenant"),
  MicrosoftAppId: optionalText,
  MicrosoftAppPassword: optionalText,
  MicrosoftAppTenantId: optionalText,
});

export type Environment = z.output<typeof environmentSchema>;
