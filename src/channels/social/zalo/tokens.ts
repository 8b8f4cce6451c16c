import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { HOUR_MS } from "../../../domain/time.js";
import { UpstreamError } from "../../../resilience/upstream-error.js";
import type { ZaloSettings } from "../../../settings/channels.js";
import { readValue } from "../../../store/parse.js";
import type { Store } from "../../../store/ports.js";
import type { Log } from "../../../telemetry/log.js";
import { channelKey } from "../../channel.js";
import { callPlatform, unreadableAnswer } from "../platform-http.js";

const tokensSchema = z.object({ access: z.string(), refresh: z.string(), renewAt: z.number() });
type Tokens = z.infer<typeof tokensSchema>;

const grantSchema = z.object({ access_token: z.string(), refresh_token: z.string(), expires_in: z.coerce.number() });
const refusalSchema = z.object({ error: z.coerce.number().optional().catch(undefined) });

const RENEW_AT_SHARE_OF_LIFE = 0.9;
const EXCHANGE_TIMEOUT_MS = 30_000;
const LOCK_WAIT_MS = 2 * EXCHANGE_TIMEOUT_MS;
const SAVE_AGAIN_MS = 250;
const LAST_SAVE_MS = 10_000;

const isUsable = (tokens: Tokens | undefined, refused?: string): boolean =>
  tokens !== undefined && tokens.access !== refused && Date.now() < tokens.renewAt;

/**
 * The Official Account's tokens. A refresh token works once, so the current pair lives in the store, one instance at a
 * time exchanges it, and nothing that a caller does can cut an exchange short.
 */
export class ZaloTokens {
  /** It follows from the token in the settings, so setting a new one starts afresh. */
  readonly #key: string;
  #tokens?: Tokens;
  #renewal?: Promise<Tokens>;
  /** Ends when the lock is released, which is when the new pair is in the store. */
  #saved: Promise<unknown> = Promise.resolve();
  #timer?: NodeJS.Timeout;
  #isClosed = false;

  constructor(
    private readonly settings: ZaloSettings,
    private readonly store: Pick<Store, "values" | "locks">,
    private readonly log: Log,
  ) {
    this.#key = channelKey("zalo-tokens", settings.ZALO_REFRESH_TOKEN);
  }

  /** An access token other than `refused`, which Zalo has just turned down. */
  async access(refused?: string): Promise<string> {
    if (this.#tokens && isUsable(this.#tokens, refused)) return this.#tokens.access;
    this.#renewal ??= this.#renew(refused).finally(() => {
      this.#renewal = undefined;
    });
    this.#tokens = await this.#renewal;
    return this.#tokens.access;
  }

  /** Renews ahead of need, which also keeps a quiet shop's refresh token from running out after its three months. */
  keepFresh(): void {
    const check = (): void =>
      void this.access().catch((error) => this.log.error({ err: error }, "Zalo's token could not be renewed"));
    check();
    this.#timer = setInterval(check, HOUR_MS).unref();
  }

  /** Waits for an exchange under way to reach the store. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#renewal?.catch(() => undefined);
    await Promise.race([this.#saved, sleep(LAST_SAVE_MS, undefined, { ref: false })]);
    this.#isClosed = true;
  }

  /** Resolves as soon as there are tokens, so that a store which fails just then does not stop replies as well. */
  #renew(refused?: string): Promise<Tokens> {
    const earlier = this.#saved;
    return new Promise((resolve, reject) => {
      const underLock = async (): Promise<void> => {
        const stored = await readValue(this.store.values, this.#key, tokensSchema);
        if (stored && isUsable(stored, refused)) return resolve(stored);
        const fresh = await this.#exchange(stored?.refresh ?? this.settings.ZALO_REFRESH_TOKEN);
        resolve(fresh);
        await this.#save(fresh);
      };
      const holding = this.store.locks.hold(this.#key, AbortSignal.timeout(LOCK_WAIT_MS), underLock);
      this.#saved = Promise.all([earlier, holding.catch(reject)]).then(() => undefined);
    });
  }

  async #exchange(refreshToken: string): Promise<Tokens> {
    const { ZALO_OAUTH_URL: base, ZALO_APP_ID: appId, ZALO_APP_SECRET: secret } = this.settings;
    const { response, body } = await callPlatform(base, "/v4/oa/access_token", {
      method: "POST",
      headers: { secret_key: secret },
      body: new URLSearchParams({ app_id: appId, grant_type: "refresh_token", refresh_token: refreshToken }),
      signal: AbortSignal.timeout(EXCHANGE_TIMEOUT_MS),
    });
    const { data: grant } = grantSchema.safeParse(body);
    if (grant) {
      const renewAt = Date.now() + grant.expires_in * 1000 * RENEW_AT_SHARE_OF_LIFE;
      return { access: grant.access_token, refresh: grant.refresh_token, renewAt };
    }
    const { data: refusal } = refusalSchema.safeParse(body);
    if (!refusal || response.status === 429 || response.status >= 500) throw unreadableAnswer(response);
    const advice = "Check ZALO_APP_ID and ZALO_APP_SECRET; if they are right, set a new ZALO_REFRESH_TOKEN.";
    throw new UpstreamError(
      "denied",
      `Zalo would not renew the token (error ${refusal.error ?? "unknown"}). ${advice}`,
    );
  }

  /** This process has the only copy, so it tries for as long as it runs. */
  async #save(tokens: Tokens): Promise<void> {
    for (let tries = 0; !this.#isClosed; tries++) {
      try {
        return await this.store.values.set(this.#key, JSON.stringify(tokens));
      } catch (error) {
        if (tries === 0) this.log.error({ err: error }, "Zalo's new token is not stored yet: do not stop this process");
        await sleep(SAVE_AGAIN_MS);
      }
    }
  }
}
