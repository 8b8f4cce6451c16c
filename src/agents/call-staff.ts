import { unique } from "../domain/lists.js";
import type { Answer } from "../domain/request.js";
import type { OrderRecord } from "../shop/rules.js";
import type { Job } from "./skill.js";

/** Files a ticket with what staff need to take over, and says `text`. */
export async function handOff(job: Job, text: string, order?: OrderRecord): Promise<Answer> {
  const { desk, intent, memory, message } = job;
  const ticket = await desk.call({
    reason: intent.name,
    urgent: intent.urgent,
    conversation: message.conversation,
    notes: unique([memory.question?.about ?? "", message.text]).filter(Boolean),
    photos: message.photos ?? [],
    orderCode: order?.code,
    phone: memory.claim.phone,
    facts: order && {
      status: order.status,
      createdOn: order.createdOn,
      payment: `${order.paymentMethod}, ${order.paymentStatus}`,
      total: String(order.total),
      tracking: [order.carrier, order.trackingCode].filter(Boolean).join(" "),
    },
  });
  memory.ticket = ticket.id;
  return { outcome: "handoff", text };
}
