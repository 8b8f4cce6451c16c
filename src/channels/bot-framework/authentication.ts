import {
  type Activity,
  ConfigurationBotFrameworkAuthentication,
  type ConfigurationBotFrameworkAuthenticationOptions,
} from "botbuilder";
import { decodeJwt, type JWTPayload } from "jose";
import { LRUCache } from "lru-cache";
import { MINUTE_MS } from "../../domain/time.js";
import { Deadline } from "../../resilience/deadline.js";
import type { Settings } from "../../settings/settings.js";
import type { Log } from "../../telemetry/log.js";
import type { InboundActivity } from "./inbound.js";

/** Who issues tokens, and how the bot gets its own. With none given, it is Microsoft's public cloud. */
export interface Cloud {
  endpoints: ConfigurationBotFrameworkAuthenticationOptions;
  credentials?: ConstructorParameters<typeof ConfigurationBotFrameworkAuthentication>[1];
}

/** `unchecked`: the signing keys could not be fetched, so the caller should try again. */
export type TokenTrust = "trusted" | "refused" | "unchecked";

/** Where the Emulator signs in on behalf of a multi-tenant bot. */
const BOT_FRAMEWORK_TENANTS = ["d6d49420-f39b-4df7-a1dc-d59a935871db", "f8cdef31-a31e-4b4a-93e4-5f571e91255a"];
const TRUSTED_FOR_MS = 5 * MINUTE_MS;
/** The SDK fetches keys with no timeout of its own. */
const CHECK_MS = 5000;

export function authenticationFor(settings: Settings, cloud?: Cloud): ConfigurationBotFrameworkAuthentication {
  const { MicrosoftAppType, MicrosoftAppId, MicrosoftAppPassword, MicrosoftAppTenantId } = settings;
  return new ConfigurationBotFrameworkAuthentication(
    { ...cloud?.endpoints, MicrosoftAppType, MicrosoftAppId, MicrosoftAppPassword, MicrosoftAppTenantId },
    cloud?.credentials,
  );
}

function claimsOf(authorization: string): JWTPayload | undefined {
  try {
    return decodeJwt(authorization.replace(/^Bearer /, ""));
  } catch {
    return undefined;
  }
}

function isKeyServerFault(error: unknown): boolean {
  const { name, statusCode = 0 } = error as Error & { statusCode?: number };
  return name === "FetchError" || statusCode >= 500;
}

/** Has the SDK check each token, and remembers its yes: a channel sends the same token with many activities. */
export class TokenCheck {
  readonly #trusted = new LRUCache<string, true>({ max: 1000, ttl: TRUSTED_FOR_MS });
  readonly #tenants: unknown[];

  constructor(
    private readonly sdk: Pick<ConfigurationBotFrameworkAuthentication, "authenticateRequest">,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {
    const own = settings.MicrosoftAppTenantId?.toLowerCase();
    this.#tenants = settings.MicrosoftAppType === "MultiTenant" ? [own, ...BOT_FRAMEWORK_TENANTS] : [own];
  }

  /** With no app id there is nothing to check, and the route lets in only this machine. */
  async judge(activity: InboundActivity, authorization: string): Promise<TokenTrust> {
    if (!this.settings.MicrosoftAppId) return "trusted";
    // These are all that the SDK's verdict depends on, besides the time.
    const occasion = JSON.stringify([authorization, activity.channelId, activity.serviceUrl]);
    if (this.#trusted.has(occasion)) return "trusted";

    const claims = claimsOf(authorization);
    if (!claims) return this.#refuse("It is missing, or is no token.");
    // The SDK adds whichever tenant a token names to those that it trusts, for good and before checking the signature.
    if (claims.tid !== undefined && !this.#tenants.includes(claims.tid)) return this.#refuse("It is another tenant's.");

    const verdict = await this.#askSdk(activity, authorization);
    const ttl = Math.min(Math.floor((claims.exp ?? 0) * 1000 - Date.now()), TRUSTED_FOR_MS);
    if (verdict === "trusted" && ttl > 0) this.#trusted.set(occasion, true, { ttl });
    return verdict;
  }

  async #askSdk(activity: InboundActivity, authorization: string): Promise<TokenTrust> {
    const deadline = new Deadline(CHECK_MS);
    try {
      await deadline.race(this.sdk.authenticateRequest(activity as unknown as Activity, authorization));
      return "trusted";
    } catch (error) {
      if (!deadline.signal.aborted && !isKeyServerFault(error)) return this.#refuse((error as Error).message);
      this.log.error({ err: error }, "the Bot Framework's signing keys could not be fetched");
      return "unchecked";
    } finally {
      deadline.clear();
    }
  }

  #refuse(reason: string): TokenTrust {
    this.log.debug({ reason }, "a Bot Framework token was refused");
    return "refused";
  }
}
