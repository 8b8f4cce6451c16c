import { z } from "zod";
import { readValue } from "../../store/parse.js";
import type { Store } from "../../store/ports.js";
import { Denial } from "../endpoint.js";
import { LONGEST_NAME, PASSWORD_LENGTH, ROLES, type Role } from "../wire.js";
import { newToken } from "./secrets.js";

export const nameSchema = z
  .string()
  .trim()
  .normalize()
  .max(LONGEST_NAME)
  .regex(/^[\p{L}\p{N}][\p{L}\p{N} ._@-]*$/u, "must be letters, digits, spaces and . _ @ -");
export const passwordSchema = z.string().min(PASSWORD_LENGTH.least).max(PASSWORD_LENGTH.most);

const accountSchema = z.object({
  name: z.string(),
  role: z.enum(ROLES),
  /** Absent until its link has been used. */
  hash: z.string().optional(),
  /** Sessions and links carry this, so a new one ends them all. */
  stamp: z.string(),
});
export type Account = z.infer<typeof accountSchema>;

const KEY = "staff:accounts";
const LOCK_WAIT_MS = 5000;

export const accountKey = (name: string): string => name.trim().normalize().toLowerCase();
const named = (accounts: Account[], name: string): Account | undefined =>
  accounts.find((account) => accountKey(account.name) === accountKey(name));

export const deadLink = (): Denial => new Denial(403, "dead-link", "The link has been used, or has expired.");

/** The staff. They are few, so they are one stored value. */
export class Accounts {
  constructor(private readonly store: Pick<Store, "values" | "locks">) {}

  async all(): Promise<Account[]> {
    return (await readValue(this.store.values, KEY, z.array(accountSchema))) ?? [];
  }

  async find(name: string): Promise<Account | undefined> {
    return named(await this.all(), name);
  }

  /** The first owner. Refused once there is anybody. */
  found(name: string, hash: string): Promise<Account> {
    return this.#change((accounts) => {
      if (accounts.length > 0) throw deadLink();
      const account: Account = { name, role: "owner", hash, stamp: newToken() };
      accounts.push(account);
      return account;
    });
  }

  add(name: string, role: Role): Promise<Account> {
    return this.#change((accounts) => {
      if (named(accounts, name)) throw new Denial(409, "name-taken", "Somebody has that name already.");
      const account: Account = { name, role, stamp: newToken() };
      accounts.push(account);
      return account;
    });
  }

  /** Ends the account's sessions and links. Refused if that has happened since `stamp` was read. */
  setPassword({ name, stamp }: Pick<Account, "name" | "stamp">, hash: string): Promise<Account> {
    return this.#change((accounts) => {
      const account = named(accounts, name);
      if (account?.stamp !== stamp) throw deadLink();
      return Object.assign(account, { hash, stamp: newToken() });
    });
  }

  remove(name: string): Promise<void> {
    return this.#change((accounts) => {
      const account = named(accounts, name);
      if (account) accounts.splice(accounts.indexOf(account), 1);
      if (!accounts.some(({ role, hash }) => role === "owner" && hash))
        throw new Denial(409, "last-owner", "The last owner cannot be removed.");
    });
  }

  #change<Result>(edit: (accounts: Account[]) => Result): Promise<Result> {
    return this.store.locks.hold(KEY, AbortSignal.timeout(LOCK_WAIT_MS), async () => {
      const accounts = await this.all();
      const result = edit(accounts);
      await this.store.values.set(KEY, JSON.stringify(accounts));
      return result;
    });
  }
}
