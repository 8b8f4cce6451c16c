import type { Problem } from "../domain/health.js";
import type { Memory } from "../domain/memory.js";
import type { Message } from "../domain/message.js";
import { now } from "../domain/time.js";
import type { TurnRecord } from "../domain/turn.js";
import { Outbox } from "../jobs/outbox.js";
import type { Sender } from "../jobs/senders.js";
import type { Address } from "../store/mail.js";
import { Admission, type AdmissionParts, type RefusedTurn } from "./admission/admission.js";
import { withUrgencyInView } from "./admission/buried-urgency.js";
import { emergencyTurn, escalate } from "./admission/emergency.js";
import { SplitSecrets } from "./admission/split-secrets.js";
import { Convoy, keepInStep } from "./convoy.js";
import { StaffOrders } from "./handover/staff-orders.js";
import { Supervision } from "./handover/supervision.js";
import { Takeover } from "./handover/takeover.js";
import { followUp } from "./handover/undelivered.js";
import { type Acceptance, type AddressedMessage, Inbox } from "./inbox/inbox.js";
import { receiptTurn } from "./turn/take-turn.js";
import type { TurnResult } from "./turn/turn-result.js";
import { type Envelope, type HandledTurn, type Respond, Turns, type TurnsParts } from "./turns.js";
import type { TurnNews } from "./visit.js";
import { welcomeTurn } from "./welcome.js";

export type SwitchboardParts = TurnsParts & AdmissionParts;
export type ConversationParty = Pick<Message, "conversation" | "customer">;

interface Attempt {
  handled?: HandledTurn;
  /** A turn that changed an order or called staff. What it says is true even if it could not be stored. */
  acted?: TurnResult;
}

const hasActed = ({ trace }: TurnResult): boolean => trace.actions.length > 0 || trace.outcome === "handoff";

/** On shutdown, replies have this long to go out after the last turn. */
const LAST_DELIVERIES_MS = 5000;

/** The core's one door: every channel hands its messages here. */
export class Switchboard {
  readonly takeover: Takeover;
  readonly supervision: Supervision;
  readonly staffOrders: StaffOrders;
  readonly splitSecrets: SplitSecrets;
  readonly #admission: Admission;
  readonly #outbox: Outbox;
  readonly #turns: Turns;
  readonly #inbox: Inbox;
  readonly #convoy = new Convoy();
  #handling = 0;

  constructor(private readonly parts: SwitchboardParts) {
    this.splitSecrets = new SplitSecrets(parts.shop, parts.store.events);
    this.#admission = new Admission(parts);
    this.#outbox = new Outbox(parts.store, parts.log, (mishap) => followUp(parts, this.#turns, mishap));
    this.#turns = new Turns(parts, this.#outbox);
    this.#inbox = new Inbox(parts, this.#turns, this.#outbox);
    this.takeover = new Takeover(parts.store.conversations, this.#turns);
    this.supervision = new Supervision(parts, this.#turns);
    this.staffOrders = new StaffOrders(parts, this.#turns);
  }

  /** How many turns are under way on this instance. */
  get load(): number {
    return this.#handling + this.#inbox.size;
  }

  get channelProblems(): Problem[] {
    return this.#outbox.problems;
  }

  /** Says how to reach conversations whose key begins with `channel:`, and takes up work left in the store. */
  register(channel: string, sender: Sender): void {
    this.#outbox.register(channel, sender);
    this.#inbox.startSweeping();
  }

  /** Tells of each turn on this instance, staff's too, as it ends. The watcher must neither wait nor throw. */
  watch(watcher: (news: TurnNews) => void): void {
    this.#turns.watchers.push(watcher);
  }

  /** For push channels. Resolves once the message is on disk, and never rejects. The reply goes to the channel's sender. */
  async accept(sent: AddressedMessage): Promise<Acceptance> {
    const message = withUrgencyInView(this.splitSecrets.mask(sent), this.parts);
    const refused = this.#admission.refusalOf(message, this.load);
    if (!refused) return this.#inbox.accept(message);
    if (!escalate(message, refused.taken, this.parts)) return this.#inbox.refuse(message, refused);
    void this.#refuseOnRecord(message, refused);
    return "refused";
  }

  /**
   * For callers that wait for the reply. Always gives one within the deadline, on disk by then unless it is canned
   * or the store failed. Its text is empty while staff hold the conversation.
   */
  async handle(sent: Message): Promise<HandledTurn> {
    const receivedAt = now();
    await this.#convoy.join();
    const message = withUrgencyInView(this.splitSecrets.mask(sent), this.parts);
    await keepInStep();
    const refused = this.#admission.refusalOf(message, this.load);
    const { handled, acted } = refused ? {} : await this.#answer(message, receivedAt);
    if (handled) return handled;
    const taken = acted ?? refused?.taken ?? emergencyTurn(message, this.parts);
    const isUrgent = escalate(message, taken, this.parts);
    // Staff must still be able to see what was asked. A flow whose receipt is being given is closed in the same write.
    const record: Respond = async (memory, arrival) =>
      (acted && (await receiptTurn(arrival, memory, this.parts))) ?? taken;
    if ((!refused || isUrgent) && this.parts.store.isUp) void this.#inOrder(message, { receivedAt }, record);
    const level = refused?.why === "too-many" ? this.parts.level.current : "emergency";
    return { turn: this.#turns.unstored(message, taken, { receivedAt }, level), repeated: false };
  }

  /** Greets someone who has joined, once, and not at all if they have already spoken. With an address it is pushed. */
  async welcome(who: ConversationParty, address?: Address): Promise<TurnRecord | undefined> {
    const greet: Respond = (memory) => (memory.turns === 0 ? welcomeTurn(memory, this.parts) : undefined);
    const handled = await this.#inOrder({ ...who, id: "welcome", text: "" }, { address }, greet);
    return handled?.repeated === false ? handled.turn : undefined;
  }

  /** The bot speaks unasked, on the customer's latest channel, and once for each `id` whichever instances try. */
  async volunteer(conversation: string, id: string, respond: Respond): Promise<HandledTurn | undefined> {
    const address = await this.parts.store.conversations.address(conversation);
    return address && this.#inOrder({ id, conversation, customer: "", text: "" }, { address }, respond);
  }

  /** Staff, or an ad, have said which product was meant. The bot answers as if the customer had named it. */
  carryOn(
    from: Pick<Message, "id" | "conversation" | "isShared">,
    product: string,
    isDue: (memory: Memory) => Promise<boolean> = async () => true,
  ): Promise<HandledTurn | undefined> {
    const message = {
      ...from,
      customer: from.conversation,
      text: product,
      about: { goods: [{ product, options: {} }] },
    };
    return this.volunteer(from.conversation, from.id, async (memory, arrival) =>
      (await isDue(memory)) ? { ...(await this.#turns.answer(memory, { ...arrival, message })), said: "" } : undefined,
    );
  }

  /** Finishes the turns and deliveries under way. What does not finish stays in the store. */
  async close(): Promise<void> {
    await this.#inbox.drain(this.parts.deadlineMs);
    await this.#outbox.close(LAST_DELIVERIES_MS);
  }

  async #answer(message: Message, receivedAt: number): Promise<Attempt> {
    let acted: TurnResult | undefined;
    this.#handling += 1;
    const handled = await this.#inOrder(message, { receivedAt }, async (memory, arrival) => {
      const taken = await this.#turns.answer(memory, arrival);
      acted = hasActed(taken) ? taken : undefined;
      return taken;
    });
    this.#handling -= 1;
    if (handled) this.#turns.report(handled);
    return { handled, acted };
  }

  /** The canned line goes out as a stored turn, so that staff can read the conversation and write to its address. */
  async #refuseOnRecord(message: AddressedMessage, refused: RefusedTurn): Promise<void> {
    const handled = await this.#inOrder(message, { address: message.address }, () => refused.taken);
    if (handled) this.#turns.report(handled);
    else this.#inbox.refuse(message, refused);
  }

  /** Runs a turn when the conversation's earlier ones are done. Gives nothing if that, or the store, fails. */
  async #inOrder(message: Message, envelope: Envelope, respond: Respond): Promise<HandledTurn | undefined> {
    try {
      return await this.#turns.exclusively(message, envelope, (arrival) => this.#turns.commit(arrival, respond));
    } catch (error) {
      this.parts.log.error({ err: error }, "the turn could not be finished");
      return undefined;
    }
  }
}
