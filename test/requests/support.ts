// The messages and people in this folder are made up and model-written.
import { randomUUID } from "node:crypto";
import type { App } from "../../src/app.js";

export const RECIPIENT = "tên Mạc Thu Vân, 0935555761, 14 đường Me Chua, phường Phú Xuân, Huế";
export const PENDING = "đơn NM10257 sđt 0866555973";

/** A new guest, who writes from `network` if one is given. */
export function guestOf({ switchboard }: App, network?: string) {
  const who = `test:${randomUUID()}`;
  async function say(text: string) {
    const { turn } = await switchboard.handle({ id: randomUUID(), conversation: who, customer: who, network, text });
    return { ...turn.reply, ...turn.trace };
  }
  async function confirm(text: string) {
    await say(text);
    return say("đồng ý");
  }
  return { say, confirm, buy: (count: number, sku: string) => confirm(`lấy ${count} cái ${sku}, ${RECIPIENT}`) };
}

export async function stockOf({ shop }: App, sku: string) {
  const [{ variants }] = await shop.withStock([shop.catalog.bySku(sku).product], new AbortController().signal);
  return variants.find((variant) => variant.sku === sku).stock;
}
