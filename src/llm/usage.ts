import type { Price } from "../settings/providers.js";
import type { Meter } from "./model.js";

export interface TokenCounts {
  input: number;
  output: number;
}

export interface UsageAccount {
  /** A specialist, `router`, `photos` or `probe`. */
  caller: string;
  provider: string;
  model: string;
}

export interface Spending extends TokenCounts {
  account: UsageAccount;
  /** In US dollars. */
  cost: number;
}

/** Prices each answer, and keeps this process's totals by caller and model. */
export class Usage {
  readonly #totals = new Map<string, Spending>();
  readonly #dearest: Price;

  constructor(
    private readonly prices: Map<string, Price>,
    private readonly onSpent?: (tokens: number, cost: number) => void,
  ) {
    const highest = (side: keyof Price): number => Math.max(0, ...[...prices.values()].map((price) => price[side]));
    this.#dearest = { input: highest("input"), output: highest("output") };
  }

  get totals(): Spending[] {
    return [...this.#totals.values()];
  }

  record(account: UsageAccount, { input, output }: TokenCounts, meter: Meter): void {
    // A specialist's own model may have no price, and must not slip under the budget for that.
    const price = this.prices.get(account.model) ?? this.#dearest;
    const cost = (input * price.input + output * price.output) / 1e6;
    const key = `${account.caller} ${account.provider} ${account.model}`;
    const total = this.#totals.get(key) ?? { account, input: 0, output: 0, cost: 0 };
    total.input += input;
    total.output += output;
    total.cost += cost;
    this.#totals.set(key, total);
    meter.tokens += input + output;
    meter.cost += cost;
    this.onSpent?.(input + output, cost);
  }
}
