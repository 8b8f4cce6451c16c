import { z } from "zod";
import type { Quotation } from "../../domain/order-form.js";
import { pickSchema } from "../../domain/product.js";
import { tidyPhone } from "../../language/entities/phones.js";
import { Denial, type Endpoint, post } from "../endpoint.js";
import type { InboxParts } from "./parts.js";
import { denialOf, throwIfRefused } from "./refusals.js";
import { aboutConversation, auditSubject, idSchema } from "./summary.js";
import { holderOf, MOST_IN_ORDER } from "./wire.js";

const formSchema = aboutConversation.extend({
  lines: z
    .array(pickSchema.extend({ quantity: z.number().int().min(1).max(MOST_IN_ORDER.quantity) }))
    .min(1)
    .max(MOST_IN_ORDER.lines),
  name: z.string().trim().min(1).max(100),
  phone: z.string().max(30),
  address: z.string().trim().min(1).max(300),
  paymentMethod: z.enum(["cod", "bank_transfer"]).optional(),
});

function withTidyPhone<Form extends { phone: string }>(form: Form): Form {
  const phone = tidyPhone(form.phone);
  if (!phone) throw new Denial(400, "bad-phone", "That is not a Vietnamese phone number.");
  return { ...form, phone };
}

/** Staff place an order for a customer: they read what it comes to, and then confirm that total. */
export function orderingEndpoints({ switchboard: { staffOrders } }: InboxParts): Endpoint[] {
  async function quote({ conversation, ...form }: z.infer<typeof formSchema>): Promise<Quotation> {
    const quotation = await staffOrders.quote(conversation, withTidyPhone(form));
    if (!quotation) throw denialOf("no-such-conversation");
    return quotation;
  }

  return [
    post({ path: "conversation/quote", input: formSchema, isUnrecorded: true, handle: quote }),
    post({
      path: "conversation/order",
      input: formSchema.extend({ id: idSchema, total: z.number() }),
      subject: auditSubject,
      handle: async ({ conversation, ...form }, { name }) =>
        throwIfRefused(await staffOrders.place(conversation, holderOf(name), withTidyPhone(form))),
    }),
  ];
}
