import { hash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { BlockList, isIPv6 } from "node:net";

/** One IPv6 subscriber has at least a /64 to choose from, and may have as much as a /48. */
export const IPV6_BITS = { subscriber: 64, site: 48 };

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

function prefixOf(address: string, ipv6Bits: number): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/i, "");
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail].slice(0, ipv6Bits / 16).join(":");
}

/** `X-Forwarded-For` is believed only as far back as it was written by proxies on a private network. */
export function networkOf({ headers, socket }: IncomingMessage, ipv6Bits = IPV6_BITS.subscriber): string {
  const hops = String(headers["x-forwarded-for"] ?? "").match(/[^\s,]+/g) ?? [];
  const forwarded = hops.map(withoutPort);
  const peer = socket.remoteAddress ?? "";
  const address = [...forwarded, peer].findLast((hop) => !isPrivate(hop)) ?? forwarded.at(-1) ?? peer;
  return hash("sha256", prefixOf(address, ipv6Bits), "base64url").slice(0, 22);
}
