import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { BlockList, isIPv6 } from "node:net";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../domain/time.js";
import type { CounterStore } from "../store/ports.js";
import { Refusal } from "./http.js";

export const MEGABYTE = 1_000_000;

/** Limits by network are loose, because a mobile carrier puts many customers behind one address. */
export const LIMITS = {
  conversations: { most: 60, perMs: HOUR_MS, what: "new conversations from one network" },
  messages: { most: 60, perMs: MINUTE_MS, what: "messages in one conversation" },
  streams: { most: 60, perMs: MINUTE_MS, what: "connections to one conversation" },
  photos: { most: 20, perMs: DAY_MS, what: "photos in one conversation" },
  networkBytes: { most: 25 * MEGABYTE, perMs: DAY_MS, what: "uploads from one network" },
  allBytes: { most: 100 * MEGABYTE, perMs: DAY_MS, what: "uploads" },
};

const PRIVATE = new BlockList();
PRIVATE.addSubnet("127.0.0.0", 8);
PRIVATE.addSubnet("10.0.0.0", 8);
PRIVATE.addSubnet("172.16.0.0", 12);
PRIVATE.addSubnet("192.168.0.0", 16);
PRIVATE.addAddress("::1", "ipv6");
PRIVATE.addSubnet("fc00::", 7, "ipv6");

const isPrivate = (address: string): boolean => PRIVATE.check(address, isIPv6(address) ? "ipv6" : "ipv4");

/** Some proxies write the port too, which is new for each connection: "203.0.113.5:1000", "[2001:db8::1]:1000". */
function withoutPort(hop: string): string {
  const [, bracketed, dotted] = /^\[(.*)\](?::\d+)?$|^(.*\.\d+):\d+$/.exec(hop) ?? [];
  return bracketed ?? dotted ?? hop;
}

/** One IPv6 subscriber has a whole /64 to choose from. */
function subscriberOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/i, "");
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail].slice(0, 4).join(":");
}

/** Counted in the store, so they hold across instances. */
export class Limits {
  constructor(private readonly counters: CounterStore) {}

  /** `X-Forwarded-For` is believed only as far back as it was written by proxies on a private network. */
  networkOf({ headers, socket }: IncomingMessage): string {
    const hops = String(headers["x-forwarded-for"] ?? "").match(/[^\s,]+/g) ?? [];
    const forwarded = hops.map(withoutPort);
    const peer = socket.remoteAddress ?? "";
    const address = [...forwarded, peer].findLast((hop) => !isPrivate(hop)) ?? forwarded.at(-1) ?? peer;
    return createHash("sha256").update(subscriberOf(address)).digest("base64url").slice(0, 22);
  }

  async spend(name: keyof typeof LIMITS, subject: string, amount = 1): Promise<void> {
    const { most, perMs, what } = LIMITS[name];
    // A store that cannot count keeps nothing else either, and the customer is owed the emergency line.
    const [total = 0] = await this.counters.add([`direct-line:${name}:${subject}`], amount, perMs).catch(() => []);
    if (total > most) throw new Refusal(429, `There have been too many ${what}: try again later.`);
  }
}
