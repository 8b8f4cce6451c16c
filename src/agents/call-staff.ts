import type { Voice } from "../dialogs/voice.js";
import { purchaseIn } from "../domain/frames.js";
import { unique } from "../domain/lists.js";
import { sourcesOf } from "../domain/message.js";
import type { Answer } from "../domain/request.js";
import type { Ticket } from "../domain/ticket.js";
import { dayOf, daysBetween } from "../domain/time.js";
import { formatDay } from "../language/format.js";
import type { OrderRecord } from "../shop/rules.js";
import { presenceAt, type Staffing } from "../shop/staffing.js";
import type { Job } from "./skill.js";

/** When to expect an answer, if staff are not at work. */
export function sayAbsence(voice: Voice, staffing: Staffing, at: number): string | undefined {
  const presence = presenceAt(staffing, at);
  if (presence.kind === "present") return undefined;
  const { backAt } = presence;
  if (backAt === undefined) return voice.say("staff.away.unknown");
  const time = new Date(backAt).toLocaleTimeString("en-GB", { timeZone: "Asia/Ho_Chi_Minh", timeStyle: "short" });
  const day = dayOf(backAt);
  const when = ["today", "tomorrow"][daysBetween(dayOf(at), day)] ?? "later";
  return voice.say(`staff.away.${when}`, { time, day: formatDay(day) });
}

/** The customer's story: what they said of this business, or of whatever is open, and any cart. */
function gathered({ memory, request, message, voice, sight }: Job): string[] {
  const frames = request.frame ? [request.frame] : memory.frames;
  const cart = purchaseIn(frames)?.lines.map(({ product, options, quantity }) =>
    [`${quantity} × ${product}`, ...Object.values(options)].join(", "),
  );
  const inView = request.intent === "restock_alert" ? memory.shopping.view.inView : undefined;
  const awaited = inView ? [inView.product, ...Object.values(inView.options)].join(", ") : "";
  const asked =
    request.intent === "stuck" || memory.last.offer?.asked ? memory.shopping.asked.map(({ text }) => text) : [];
  const story = [...asked, ...frames.flatMap((frame) => frame.story), message.text, awaited].map((text) => text.trim());
  const seen = sight?.description ? voice.say("model.photo.note", { description: sight.description }) : "";
  return unique([...story, seen, cart?.length ? voice.say("staff.cart", { items: cart.join("; ") }) : ""]).filter(
    Boolean,
  );
}

/** A detail for staff who have been called goes on the ticket that they already have. */
async function callAddedTo({ intent, memory, desk }: Job): Promise<Ticket | undefined> {
  const ticket = intent.name === "for_staff" && memory.ticket ? await desk.get(memory.ticket) : undefined;
  return ticket && !ticket.closedAt && !ticket.result ? ticket : undefined;
}

/** Files a ticket with what staff need to take over. Says `text`, and what the customer should know about the wait. */
export async function handOff(job: Job, text: string, order?: OrderRecord): Promise<Answer> {
  const { desk, intent, memory, message, voice } = job;
  // Staff check a request about an order by ringing its own number, never one that came with the request.
  const phone = order?.phone || (memory.claim.phone ?? memory.contact.phone ?? message.verifiedPhone);
  const adding = await callAddedTo(job);
  const ticket = await desk.call({
    reason: adding?.reason ?? intent.name,
    urgent: adding?.urgent ?? intent.urgent,
    conversation: message.conversation,
    sources: sourcesOf(message),
    isShared: message.isShared,
    notes: gathered(job),
    photos: message.photos ?? [],
    orderCode: adding?.orderCode ?? order?.code,
    phone,
    facts: order && {
      status: order.status,
      createdOn: order.createdOn,
      payment: `${order.paymentMethod}, ${order.paymentStatus}`,
      total: String(order.total),
      tracking: [order.carrier, order.trackingCode].filter(Boolean).join(" "),
    },
  });
  const onlyAddsDetail = memory.last.subject === "staff";
  memory.ticket = ticket.id;
  const absence = !onlyAddsDetail && sayAbsence(voice, job.shop.profile.staff, job.receivedAt);
  const wantsNumber = !onlyAddsDetail && !phone && !order && !message.isShared && intent.name !== "photo";
  const lines = [text, absence, wantsNumber && voice.say("staff.leaveNumber")];
  return { outcome: "handoff", text: lines.filter(Boolean).join("\n") };
}
