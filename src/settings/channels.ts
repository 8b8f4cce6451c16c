import { z } from "zod";
import { addressOr, countUpTo, credential } from "./platforms.js";

const numericId = z.string().trim().regex(/^\d+$/, "must be the id in digits, not the name").optional();

/** The variables of Zalo OA and Messenger. */
export const channelVariables = {
  STAFF_INBOX_MINUTES: countUpTo(10_080).default(30),

  ZALO_APP_ID: numericId,
  ZALO_APP_SECRET: credential,
  ZALO_OA_ID: numericId,
  ZALO_OA_SECRET_KEY: credential,
  ZALO_REFRESH_TOKEN: credential,
  ZALO_API_URL: addressOr("https://openapi.zalo.me"),
  ZALO_OAUTH_URL: addressOr("https://oauth.zaloapp.com"),

  MESSENGER_PAGE_ID: numericId,
  MESSENGER_PAGE_TOKEN: credential,
  MESSENGER_APP_SECRET: credential,
  MESSENGER_VERIFY_TOKEN: credential,
  MESSENGER_API_URL: addressOr("https://graph.facebook.com/v25.0"),
};

export type ChannelSettings = z.output<z.ZodObject<typeof channelVariables>>;
type Name = keyof ChannelSettings;
type With<Names extends Name> = ChannelSettings & Record<Names, string>;

const ZALO = ["ZALO_APP_ID", "ZALO_APP_SECRET", "ZALO_OA_ID", "ZALO_OA_SECRET_KEY", "ZALO_REFRESH_TOKEN"] as const;
const MESSENGER = [
  "MESSENGER_PAGE_ID",
  "MESSENGER_PAGE_TOKEN",
  "MESSENGER_APP_SECRET",
  "MESSENGER_VERIFY_TOKEN",
] as const;

export type ZaloSettings = With<(typeof ZALO)[number]>;
export type MessengerSettings = With<(typeof MESSENGER)[number]>;

export const hasZalo = (env: ChannelSettings): env is ZaloSettings => ZALO.every((name) => env[name]);
export const hasMessenger = (env: ChannelSettings): env is MessengerSettings => MESSENGER.every((name) => env[name]);

/** A channel has all of its variables or none. */
export function channelRules(env: ChannelSettings): [broken: unknown, problem: string][] {
  const channels: Record<string, readonly Name[]> = { Zalo: ZALO, Messenger: MESSENGER };
  return Object.entries(channels).flatMap(([channel, names]) => {
    const isBegun = names.some((name) => env[name]);
    return names.map((name): [unknown, string] => [isBegun && !env[name], `${name} is not set: ${channel} needs it.`]);
  });
}
