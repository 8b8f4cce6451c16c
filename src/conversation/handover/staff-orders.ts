import { hash } from "node:crypto";
import { placeOrder } from "../../agents/catalog/place-order.js";
import { runFlow } from "../../agents/flow/run-flow.js";
import type { Job } from "../../agents/skill.js";
import { requestFor } from "../../dialogue/step.js";
import { type Purchase, purchaseIn, type ReadBack } from "../../domain/frames.js";
import type { Memory } from "../../domain/memory.js";
import type { Message } from "../../domain/message.js";
import type { OrderForm, Quotation } from "../../domain/order-form.js";
import type { Answer } from "../../domain/request.js";
import { combine } from "../../orchestration/combine.js";
import { readMemory } from "../../store/parse.js";
import { noDetails } from "../../understanding/details.js";
import { beginTurn } from "../turn/take-turn.js";
import { plainTurn, type TurnResult } from "../turn/turn-result.js";
import type { AdmittedMessage, Turns, TurnsParts } from "../turns.js";
import { notTheirs, type TakeoverResult } from "./takeover.js";

/** `changed`: it can no longer be placed for the total that staff saw. */
export type OrderResult = TakeoverResult | { kind: "changed" };

const BUYING = "buy";

const totalOf = (readBack?: ReadBack): number | undefined =>
  readBack?.change.action === "place_order" ? readBack.change.order.total : undefined;

const messageOf = (conversation: string, id: string): Message => ({
  id,
  conversation,
  customer: conversation,
  text: "",
});

/** Staff place an order for the customer whom they hold. It goes through the bot's own flow, with their yes to it. */
export class StaffOrders {
  constructor(
    private readonly parts: TurnsParts,
    private readonly turns: Turns,
  ) {}

  /** Changes nothing. */
  async quote(conversation: string, form: OrderForm): Promise<Quotation | undefined> {
    const memory = await readMemory(this.parts.store.conversations, conversation);
    if (!memory) return undefined;
    const { text, question, readBack } = await this.turns.timed(messageOf(conversation, "quote"), {}, async (arrival) =>
      runFlow(placeOrder)(this.#job(arrival, memory, this.#purchase(form, memory))),
    );
    return { text: [text, !readBack && question?.text].filter(Boolean).join("\n"), total: totalOf(readBack) };
  }

  /** Places it once for each `id`, and sends the customer the receipt. */
  async place(
    conversation: string,
    holder: string,
    form: OrderForm & { id: string; total: number },
  ): Promise<OrderResult> {
    let refusal: OrderResult | undefined;
    const address = await this.parts.store.conversations.address(conversation);
    await this.turns.exclusively(messageOf(conversation, `staff:${form.id}`), { address }, (arrival) =>
      this.turns.commit(arrival, async (memory) => {
        refusal = notTheirs(memory, holder);
        const taken = refusal ? undefined : await this.#place(arrival, memory, form);
        if (!taken) refusal ??= { kind: "changed" };
        return taken && { ...taken, staff: holder };
      }),
    );
    return refusal ?? { kind: "done" };
  }

  async #place(
    arrival: AdmittedMessage,
    memory: Memory,
    form: OrderForm & { total: number },
  ): Promise<TurnResult | undefined> {
    const purchase = this.#purchase(form, memory);
    const { conversation, id } = arrival.message;
    // The ticket is named after the customer's own read-back or else this request, so no second try files another.
    const token =
      purchaseIn(memory.setAside?.frames ?? [])?.readBack?.token ??
      hash("sha256", `${conversation} ${id}`, "hex").slice(0, 16);
    const filed = (await this.parts.desk.get(token))?.change;
    const quoted = filed ? undefined : await runFlow(placeOrder)(this.#job(arrival, memory, purchase));
    const change = filed ?? (totalOf(quoted?.readBack) === form.total ? quoted?.readBack?.change : undefined);
    if (!change) return undefined;
    const readBack = { token, change, at: arrival.receivedAt - 1, turn: memory.turns };
    const job = this.#job(arrival, memory, { ...purchase, readBack }, token);
    const receipt = await runFlow(placeOrder)(job);
    if (!(await this.parts.desk.get(token))) return undefined;

    memory.setAside = undefined;
    memory.contact = purchase.recipient;
    if (receipt.order) memory.claim = receipt.order;
    const told: Answer = { ...receipt, text: [quoted?.text, receipt.text].filter(Boolean).join("\n\n") };
    const actions = receipt.action ? [receipt.action] : [];
    return { ...plainTurn("", "", { outcome: "handoff", actions }), reply: combine([told], job.voice).reply };
  }

  #purchase({ lines, name, phone, address, paymentMethod }: OrderForm, { frames, setAside }: Memory): Purchase {
    const earlier = purchaseIn([...frames, ...(setAside?.frames ?? [])]);
    const province = this.parts.shop.catalog.lexicon.gazetteer.locate(address)?.province;
    const recipient = { name, phone, address: { text: address, province } };
    const own = { lines, unsettled: [], recipient, paymentMethod, readBack: undefined };
    return { kind: "purchase", intent: BUYING, story: [], remarks: [], ...earlier, ...own };
  }

  #job(arrival: AdmittedMessage, memory: Memory, frame: Purchase, confirms?: string): Job {
    const turn = beginTurn(arrival, memory, this.parts);
    const request = { ...requestFor(BUYING, { reading: turn.reading, details: noDetails() }, memory), frame, confirms };
    const work = { request, intent: this.parts.intents.get(BUYING), priority: 0, earlier: [] };
    // The hold is that of whoever is asking.
    return { ...turn, ...work, signal: arrival.deadline.signal, isTakenOver: async () => false };
  }
}
