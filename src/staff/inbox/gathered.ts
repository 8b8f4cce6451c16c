import { purchaseIn } from "../../domain/frames.js";
import type { Memory } from "../../domain/memory.js";
import type { TurnRecord } from "../../domain/turn.js";
import { previewOf } from "./summary.js";
import type { Cart, GatheredDetails } from "./wire.js";

/** These say that a person is wanted, or give a detail, and do not say what for. */
const NO_MATTER = ["talk_to_human", "for_staff", "stuck", "photo", "give_contact", "give_proof", "no_code"];

/** The cart's own recipient is the one that was read back. What was typed since staff took over fills its gaps. */
function cartOf({ frames, setAside, contact, claim }: Memory): Cart | undefined {
  const purchase = purchaseIn([...frames, ...(setAside?.frames ?? [])]);
  if (!purchase?.lines.length) return undefined;
  const { lines, recipient, paymentMethod, readBack } = purchase;
  return {
    lines: lines.map(({ product, options, quantity }) => ({ product, options, quantity })),
    name: recipient.name ?? contact.name ?? "",
    phone: recipient.phone ?? contact.phone ?? claim.phone ?? "",
    address: (recipient.address ?? contact.address)?.text ?? "",
    paymentMethod,
    stage: !readBack ? "gathering" : setAside?.isAgreed ? "agreed" : "read-back",
  };
}

/** A turn that only answered the bot's question is part of the matter before it. */
function askedIn(turns: TurnRecord[]): GatheredDetails["asked"] {
  const matters = turns.flatMap(({ said, trace: { agents, intents, routedBy } }) => {
    const intent = intents.find((name) => !NO_MATTER.includes(name));
    return intent && agents.length > 0 && routedBy !== "context" ? { intent, said: previewOf(said) } : [];
  });
  return matters.at(-1);
}

/** What staff should know before they read the transcript. */
export function gatheredOf(memory: Memory, turns: TurnRecord[]): GatheredDetails {
  const { claim, contact, shopping, visit } = memory;
  const cart = cartOf(memory);
  return {
    asked: askedIn(turns.filter(({ at }) => at >= (visit?.beganAt ?? 0))),
    code: claim.code,
    address: contact.address?.text ?? (cart?.address || undefined),
    measures: shopping.measures,
    product: cart ? undefined : shopping.view.inView?.product,
    cart,
  };
}
