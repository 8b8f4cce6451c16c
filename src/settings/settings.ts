import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { SetupError } from "../domain/setup-error.js";
import { channelRules, hasMessenger, hasZalo } from "./channels.js";
import { type Environment, environmentSchema } from "./environment.js";
import { isLoopback } from "./loopback.js";
import { DEMO_SHOP_DIR, ownShopDir } from "./paths.js";
import { platformRules } from "./platforms.js";
import { type ModelSettings, parseModelSettings } from "./providers.js";

type Variables = Record<string, string | undefined>;

export interface Settings extends Environment {
  /** It changes once, with `isDemo`, when the console's first run makes the owner's shop. So read it at each use. */
  SHOP_DIR: string;
  /** No shop was named or made, so the demo shop is served. */
  isDemo: boolean;
  /**
   * Something is configured that lets other machines reach the bot. The console can change it, with `PUBLIC_URL` and
   * `WEB_CHAT_ORIGINS`, so read these at each use.
   */
  isPublic: boolean;
  models: ModelSettings;
}

export interface StartIntent {
  hasOwnChannel?: boolean;
  /** The owner is to make the shop from another device, so the console may be public before there is one. */
  isFirstRun?: boolean;
}

/** A bot that went public for another channel's sake does not thereby chat with the whole web, and the demo never does. */
export const hasWebChat = ({ isPublic, isDemo, WEB_CHAT_ORIGINS }: Settings): boolean =>
  !isPublic || (!isDemo && WEB_CHAT_ORIGINS.length > 0);

/** The process's variables, over those of a `.env` in the working folder. */
export function readVariables(): Variables {
  const file = existsSync(".env") ? parseEnv(new TextDecoder().decode(readFileSync(".env"))) : {};
  return { ...file, ...process.env };
}

/** The shop that the console has made in a data folder, if it has made one. */
export function madeShopIn(dataDir: string): string | undefined {
  const folder = ownShopDir(dataDir);
  return existsSync(join(folder, "shop.yaml")) ? folder : undefined;
}

function contradictions(env: Environment): string[] {
  const { MicrosoftAppId: appId, MicrosoftAppType: type, MicrosoftAppPassword: password } = env;
  const rules: [broken: unknown, problem: string][] = [
    ...platformRules(env),
    ...channelRules(env),
    [password && !appId, "MicrosoftAppId is not set: set it, or unset MicrosoftAppPassword."],
    [appId && type !== "UserAssignedMsi" && !password, `MicrosoftAppPassword is not set: a ${type} bot needs it.`],
    [appId && type === "UserAssignedMsi" && password, "MicrosoftAppPassword is set: unset it for a managed identity."],
    [
      appId && type !== "MultiTenant" && !env.MicrosoftAppTenantId,
      `MicrosoftAppTenantId is not set: a ${type} bot needs it.`,
    ],
  ];
  return rules.filter(([broken]) => broken).map(([, problem]) => problem);
}

/** The demo shop must reach no customer, and a new owner's password must not cross a network in the clear. */
function whyNotWithoutShop({ PUBLIC_URL }: Environment, hasChannel: boolean, isFirstRun = false): string | undefined {
  if (hasChannel || !isFirstRun) {
    const how = hasChannel ? "without this channel" : 'with "npm start -- --first-run"';
    return `SHOP_DIR is not set, so real customers would be shown the made-up demo shop: set it to your shop's folder, or first set your shop up in the console, ${how}.`;
  }
  if (PUBLIC_URL?.startsWith("https:")) return undefined;
  return "PUBLIC_URL is not an HTTPS address: a first run from another device needs one, such as https://chat.example.com.";
}

export function parseSettings(variables: Variables, { hasOwnChannel, isFirstRun }: StartIntent = {}): Settings {
  const given = Object.entries(variables).filter(([, value]) => value?.trim());
  const { data: env, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (!env) throw new SetupError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`));
  env.SHOP_DIR ??= madeShopIn(env.DATA_DIR);
  const hasChannel = Boolean(env.MicrosoftAppId || hasOwnChannel) || hasZalo(env) || hasMessenger(env);
  const isPublic = hasChannel || Boolean(env.PUBLIC_URL || env.WEB_CHAT_ORIGINS.length) || !isLoopback(env.HOST);
  const problems = contradictions(env);
  const refusal = isPublic && !env.SHOP_DIR && whyNotWithoutShop(env, hasChannel, isFirstRun);
  if (refusal) problems.push(refusal);
  if (problems.length > 0) throw new SetupError(problems);
  return {
    ...env,
    SHOP_DIR: resolve(env.SHOP_DIR ?? DEMO_SHOP_DIR),
    DATA_DIR: resolve(env.DATA_DIR),
    isDemo: !env.SHOP_DIR,
    isPublic,
    models: parseModelSettings(env, Object.fromEntries(given)),
  };
}
