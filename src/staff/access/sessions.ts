import { z } from "zod";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../domain/time.js";
import { readValue } from "../../store/parse.js";
import type { Store } from "../../store/ports.js";
import { Denial } from "../endpoint.js";
import type { Member } from "../wire.js";
import { type Account, type Accounts, accountKey } from "./accounts.js";
import { digestOf, isPassword, newToken } from "./secrets.js";

export const SESSION_MS = 7 * DAY_MS;

export interface Session {
  token: string;
  member: Member;
  csrf: string;
}

const storedSchema = z.object({ stamp: z.string(), csrf: z.string() });
const keyOf = (token: string): string => `staff:session:${digestOf(token)}`;

/** From the narrowest. One network runs out long before a name does, so a stranger cannot easily lock its owner out. */
const triesOf = (name: string, network: string): { key: string; most: number; perMs: number }[] => [
  { key: `staff:tries:${name}:${network}`, most: 5, perMs: 15 * MINUTE_MS },
  { key: `staff:tries:${network}`, most: 30, perMs: 15 * MINUTE_MS },
  { key: `staff:tries:${name}`, most: 60, perMs: HOUR_MS },
];

export class Sessions {
  constructor(
    private readonly store: Pick<Store, "values" | "counters">,
    private readonly accounts: Accounts,
  ) {}

  /** A try is counted before it is checked, so that many at once gain nothing, and given back if it is right. */
  async checkPassword(name: string, password: string, network: string): Promise<Account> {
    const { counters } = this.store;
    const tries = triesOf(digestOf(accountKey(name)), network);
    for (const { key, most, perMs } of tries) {
      const [total = 0] = await counters.add([key], 1, perMs);
      if (total > most) throw new Denial(429, "too-many-tries", "There have been too many tries: wait a while.");
    }
    const account = await this.accounts.find(name);
    if (!(await isPassword(password, account?.hash)) || !account)
      throw new Denial(403, "wrong-password", "The name or the password is wrong.");
    await Promise.all(tries.map(({ key, perMs }) => counters.add([key], -1, perMs)));
    return account;
  }

  async open({ name, role, stamp }: Account): Promise<Session> {
    const [token, csrf] = [newToken(), newToken()];
    await this.store.values.set(keyOf(token), JSON.stringify({ stamp, csrf }), SESSION_MS);
    return { token, csrf, member: { name, role } };
  }

  async find(token: string): Promise<Session | undefined> {
    const stored = await readValue(this.store.values, keyOf(token), storedSchema);
    if (!stored) return undefined;
    const { stamp, csrf } = stored;
    const account = (await this.accounts.all()).find((each) => each.stamp === stamp);
    return account && { token, csrf, member: { name: account.name, role: account.role } };
  }

  close({ token }: Session): Promise<void> {
    return this.store.values.delete(keyOf(token));
  }
}
