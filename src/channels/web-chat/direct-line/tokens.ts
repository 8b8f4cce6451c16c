import { createHmac, randomBytes } from "node:crypto";
import type { JWTPayload } from "jose";
import { JOSEError, JWTExpired } from "jose/errors";
import { SignJWT } from "jose/jwt/sign";
import { jwtVerify } from "jose/jwt/verify";
import { z } from "zod";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../domain/time.js";
import { tidyPhone } from "../../../language/entities/phones.js";
import type { ValueStore } from "../../../store/ports.js";
import type { TokenGrant } from "./wire.js";

const visitorSchema = z.object({
  conversationId: z.string(),
  /** Microsoft's clients take the customer's id from a claim of this name. */
  user: z.string(),
  /** The phone number that the shop's site vouched for, and when that stops counting. */
  signedIn: z.object({ phone: z.string().optional(), until: z.number() }).optional(),
});
/** Whom a token lets in, and to which one conversation. */
export type Visitor = z.infer<typeof visitorSchema>;

const signInSchema = z.object({ sub: z.string().min(1), exp: z.number(), phone: z.string().nullish() });

export type CheckedToken = { kind: "valid"; visitor: Visitor } | { kind: "expired" } | { kind: "invalid" };
/** A stream's ticket travels in an address, where logs may keep it, so it is good for nothing else and not for long. */
export type TokenPurpose = "chat" | "stream";

const GUEST_LASTS_MS = 7 * DAY_MS;
const SIGN_IN_LASTS_MS = 12 * HOUR_MS;
const TICKET_LASTS_MS = MINUTE_MS;
const LONGEST_SIGN_IN_TOKEN_MS = 15 * MINUTE_MS;
const CLOCK_SKEW_MS = MINUTE_MS;
const SECRET_KEY = "direct-line:secret";

const randomId = (): string => randomBytes(16).toString("base64url");
const digest = (secret: string, ...parts: unknown[]): Buffer =>
  createHmac("sha256", secret).update(JSON.stringify(parts)).digest();

async function claimsOf(token: string, key: Uint8Array, audience: string): Promise<JWTPayload | "expired" | "invalid"> {
  try {
    return (await jwtVerify(token, key, { algorithms: ["HS256"], audience })).payload;
  } catch (error) {
    if (!(error instanceof JOSEError)) throw error;
    return error instanceof JWTExpired ? "expired" : "invalid";
  }
}

export const newGuest = (): Visitor => ({ conversationId: randomId(), user: `dl_${randomId()}` });

/** Tokens are signed and not stored, so any instance can check them. */
export class VisitorTokens {
  constructor(
    private readonly values: ValueStore,
    private secret?: string,
  ) {}

  /** Learns the secret now, so that tokens still work if the store goes down before the first visitor. Never rejects. */
  async prepare(): Promise<void> {
    await this.#secret().catch(() => undefined);
  }

  /** Renewing a guest's token extends it. A sign-in ends when it ends. */
  async grant(visitor: Visitor): Promise<TokenGrant> {
    const until = visitor.signedIn?.until ?? Date.now() + GUEST_LASTS_MS;
    return {
      conversationId: visitor.conversationId,
      token: await this.#sign(visitorSchema.parse(visitor), "chat", until),
      expires_in: Math.round((until - Date.now()) / 1000),
    };
  }

  ticket({ conversationId, user, signedIn }: Visitor): Promise<string> {
    const withoutPhone = { conversationId, user, signedIn: signedIn && { until: signedIn.until } };
    return this.#sign(withoutPhone, "stream", Date.now() + TICKET_LASTS_MS);
  }

  async check(token: string, purpose: TokenPurpose): Promise<CheckedToken> {
    const claims = await claimsOf(token, await this.#key(), purpose);
    return typeof claims === "string" ? { kind: claims } : { kind: "valid", visitor: visitorSchema.parse(claims) };
  }

  /** Reads a token that the shop's site signed. The same account and phone always get the same conversation. */
  async signIn(token: string): Promise<CheckedToken> {
    const secret = await this.#secret();
    const claims = await claimsOf(token, Buffer.from(secret), "tongdai");
    if (typeof claims === "string") return { kind: claims };
    const { data: account } = signInSchema.safeParse(claims);
    if (!account || account.exp * 1000 > Date.now() + LONGEST_SIGN_IN_TOKEN_MS + CLOCK_SKEW_MS)
      return { kind: "invalid" };
    const phone = tidyPhone(account.phone ?? "");
    const id = (...parts: unknown[]): string => digest(secret, ...parts).toString("base64url", 0, 16);
    const visitor = {
      // With the phone in it, orders opened under one number do not stay open under the next.
      conversationId: id("conversation", account.sub, phone),
      user: `dl_${id("user", account.sub)}`,
      signedIn: { phone, until: Date.now() + SIGN_IN_LASTS_MS },
    };
    return { kind: "valid", visitor };
  }

  async #sign(visitor: Visitor, purpose: TokenPurpose, until: number): Promise<string> {
    return new SignJWT(visitor)
      .setProtectedHeader({ alg: "HS256", typ: "JWT" })
      .setAudience(purpose)
      .setExpirationTime(new Date(until))
      .sign(await this.#key());
  }

  async #key(): Promise<Buffer> {
    return digest(await this.#secret(), "tokens");
  }

  /** With none set, the first instance to need a secret makes it for all. */
  async #secret(): Promise<string> {
    this.secret ??= await this.values.get(SECRET_KEY);
    while (!this.secret) {
      await this.values.setIfAbsent(SECRET_KEY, randomBytes(32).toString("base64url"));
      this.secret = await this.values.get(SECRET_KEY);
    }
    return this.secret;
  }
}
