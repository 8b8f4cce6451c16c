import { z } from "zod";
import { DAY_MS } from "../../domain/time.js";
import { readValue } from "../../store/parse.js";
import type { ValueStore } from "../../store/ports.js";
import { type Account, type Accounts, deadLink } from "./accounts.js";
import { digestOf, hashPassword, newToken } from "./secrets.js";

const linkSchema = z.object({ account: z.object({ name: z.string(), stamp: z.string() }).optional() });
type Link = z.infer<typeof linkSchema>;

const keyOf = (token: string): string => `staff:link:${digestOf(token)}`;
const latestKeyOf = (stamp: string): string => `staff:latest-link:${digestOf(stamp)}`;

/** One-time links, good for a day, with which people choose their own password. There is no other way to get one. */
export class Links {
  constructor(
    private readonly values: ValueStore,
    private readonly accounts: Accounts,
  ) {}

  /**
   * Gives the link's path, and ends the account's earlier links. With no account it makes the first owner. The token is
   * in the fragment, which no proxy logs.
   */
  async issue(account?: Account): Promise<string> {
    const token = newToken();
    const link: Link = { account: account && { name: account.name, stamp: account.stamp } };
    await this.values.set(keyOf(token), JSON.stringify(link), DAY_MS);
    if (account) await this.values.set(latestKeyOf(account.stamp), digestOf(token), DAY_MS);
    return `/console#/join/${token}`;
  }

  /** A link for the first owner, while there is nobody. */
  async first(): Promise<string | undefined> {
    return (await this.accounts.all()).length === 0 ? this.issue() : undefined;
  }

  async read(token: string): Promise<Link> {
    const stored = await readValue(this.values, keyOf(token), linkSchema);
    if (!stored) throw deadLink();
    const { account } = stored;
    const accounts = await this.accounts.all();
    const isLive = account ? accounts.some(({ stamp }) => stamp === account.stamp) : accounts.length === 0;
    const latest = account && (await this.values.get(latestKeyOf(account.stamp)));
    if (!isLive || (latest && latest !== digestOf(token))) throw deadLink();
    return { account };
  }

  /** `name` counts only for the first owner. */
  async use(token: string, name: string, password: string): Promise<Account> {
    const { account } = await this.read(token);
    const hash = await hashPassword(password);
    return account ? this.accounts.setPassword(account, hash) : this.accounts.found(name, hash);
  }
}
