import { OrderAccess } from "../../agents/order-access.js";
import { interrupted } from "../../dialogue/settle.js";
import { purchaseIn } from "../../domain/frames.js";
import type { Memory } from "../../domain/memory.js";
import type { Message } from "../../domain/message.js";
import { readPayload } from "../../domain/payload.js";
import type { Reading } from "../../domain/reading.js";
import { entitiesOf } from "../../language/spans.js";
import type { Desk } from "../../tickets/desk.js";
import { readAlone, urgentCall, urgentIn } from "../admission/emergency.js";
import type { TurnParts } from "../turn/take-turn.js";
import type { TurnResult } from "../turn/turn-result.js";
import { plainTurn } from "../turn/turn-result.js";
import { dropDrafts } from "./drafts.js";

/** Staff must get the message soon, whatever state the shop's system is in. */
const PROOF_WAIT_MS = 1500;

/** Staff step in. The customer's next "ok" answers them, so what the bot had begun is only kept for them to see. */
export function stepAside(memory: Memory, { hasSpoken }: { hasSpoken: boolean }): void {
  if (memory.frames.length > 0) memory.setAside = { frames: memory.frames };
  if (memory.setAside && hasSpoken) memory.setAside.isTakenUp = true;
  dropDrafts(memory);
  Object.assign(memory, interrupted(memory, { keepsFrames: false }));
}

/** The bot is back. A cart goes on, to be read back afresh, unless staff may have settled it or it became an order. */
export async function stepBack(memory: Memory, desk: Desk): Promise<void> {
  const { setAside } = memory;
  memory.setAside = undefined;
  const cart = setAside && !setAside.isTakenUp ? purchaseIn(setAside.frames) : undefined;
  if (!cart || (cart.readBack && (await desk.get(cart.readBack.token)))) return;
  memory.frames = [{ ...cart, readBack: undefined }];
}

async function noteDetails(message: Message, reading: Reading, memory: Memory, parts: TurnParts): Promise<void> {
  const [name, address] = [entitiesOf(reading, "name").at(-1), entitiesOf(reading, "address").at(-1)];
  if (name) memory.contact.name = name.text;
  if (address) memory.contact.address = { text: address.text, province: address.province };
  const [phone, code] = [entitiesOf(reading, "phone").at(-1)?.phone, entitiesOf(reading, "orderCode").at(-1)?.code];
  if (!phone && !code) return;
  if (phone && (name || address)) memory.contact.phone = phone;
  memory.claim = { code: code ?? memory.claim.code, phone: phone ?? memory.claim.phone };
  const orders = new OrderAccess(parts.shop, parts.store.counters, { ...message, memory, phoneSaid: phone });
  // An order that cannot be looked up now stays unproved, and staff are shown it as such.
  await orders.inView(AbortSignal.timeout(PROOF_WAIT_MS)).catch(() => undefined);
}

/** The holder may have stepped away, so an urgent matter that staff have not yet been called for raises its alarm. */
async function raiseIfUrgent(message: Message, said: string, parts: TurnParts): Promise<void> {
  const matters = urgentIn(message.text, parts);
  const open = matters.length > 0 ? await parts.desk.openIn(message.conversation) : [];
  const fresh = matters.find(({ name }) => !open.some(({ reason }) => reason === name));
  if (fresh) await parts.desk.call(urgentCall(message, fresh.name, said));
}

/** A message to staff who hold the conversation. It gets no answer, and its details are kept as at any other time. */
export async function heldTurn(message: Message, memory: Memory, parts: TurnParts): Promise<TurnResult> {
  const reading = readAlone(message, parts);
  await raiseIfUrgent(message, reading.text, parts);
  await noteDetails(message, reading, memory, parts);
  const tap = readPayload(message.payload);
  const { setAside } = memory;
  if ("token" in tap && setAside?.frames.some(({ readBack }) => readBack?.token === tap.token))
    setAside.isAgreed = tap.kind === "yes";
  return plainTurn(reading.text, "", { outcome: "handoff" });
}
