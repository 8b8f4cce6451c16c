import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Mix, Step } from "../mix/mix.js";
import { call, say } from "./client.js";
import { range, sum } from "./figures.js";
import type { Server } from "./servers.js";

export interface Throughput {
  turns: number;
  perSecond: number;
  /** Of all the servers together, for one turn. */
  cpuMs: number;
}

export const CUSTOMERS_AT_ONCE = 32;

/** Customers without end. Each waits for a reply before writing again, and the servers take turns. */
export class Crowd {
  readonly #waiting: { customer: string; steps: Step[] }[] = [];
  #sent = 0;

  constructor(
    private readonly mix: Mix,
    private readonly servers: Server[],
  ) {}

  /** As fast as the servers answer, for as long as `goesOn` says. */
  async press(goesOn: (turns: number) => boolean): Promise<Throughput> {
    const [sentBefore, cpuBefore, start] = [this.#sent, await this.#cpuMs(), performance.now()];
    const client = async (): Promise<void> => {
      while (goesOn(this.#sent - sentBefore)) await this.#turn();
    };
    await Promise.all(range(CUSTOMERS_AT_ONCE).map(client));
    const turns = this.#sent - sentBefore;
    const perSecond = (turns * 1000) / (performance.now() - start);
    return { turns, perSecond, cpuMs: ((await this.#cpuMs()) - cpuBefore) / turns };
  }

  /** By turns and not by time, so that a slower bot is no less compiled when the clock starts. */
  async warmUp(each: number): Promise<void> {
    await this.press((turns) => turns < each * this.servers.length);
  }

  pressFor(seconds: number): Promise<Throughput> {
    const end = performance.now() + seconds * 1000;
    return this.press(() => performance.now() < end);
  }

  /** Reply times at a fixed rate. They run from when each turn was due, so a stall counts against all that it held up. */
  async pace(perSecond: number, seconds: number): Promise<number[]> {
    const start = performance.now();
    const waits: Promise<number>[] = [];
    for (const at of range(Math.ceil(perSecond * seconds))) {
      const due = start + (at * 1000) / perSecond;
      while (performance.now() < due) await sleep(due - performance.now());
      const waited = (): number => performance.now() - due;
      waits.push(this.#turn().then(waited, () => Infinity));
    }
    return Promise.all(waits);
  }

  async #turn(): Promise<void> {
    const talk = this.#waiting.shift() ?? { customer: randomUUID(), steps: this.mix.next().steps };
    const { url } = this.servers[this.#sent++ % this.servers.length] as Server;
    await say(url, talk.customer, (talk.steps.shift() as Step).text);
    if (talk.steps.length > 0) this.#waiting.push(talk);
  }

  async #cpuMs(): Promise<number> {
    return sum(await Promise.all(this.servers.map(async (server) => (await server.usage()).cpuMs)));
  }
}

/** A canned line is quick but no whole turn, so figures that include one are void. */
export async function requireWholeTurns({ url }: Server): Promise<void> {
  const metrics = await call("GET", `${url}/metrics`);
  if (!metrics.includes('outcome="answered"')) throw new Error("/metrics no longer counts turns by outcome.");
  const [canned] = /^.*outcome="canned".* [1-9]\d*$/m.exec(metrics) ?? [];
  if (canned) throw new Error(`The bot gave canned replies under load: ${canned}`);
}
