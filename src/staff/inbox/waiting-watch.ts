import { LRUCache } from "lru-cache";
import { sayAbsence } from "../../agents/call-staff.js";
import type { TurnResult } from "../../conversation/turn/turn-result.js";
import { plainTurn } from "../../conversation/turn/turn-result.js";
import { Voice } from "../../dialogs/voice.js";
import { interrupted } from "../../dialogue/settle.js";
import { holdOf, type Memory } from "../../domain/memory.js";
import { atMost } from "../../domain/remembered.js";
import { AWAITS_REVIEW, type Ticket, UNDELIVERED } from "../../domain/ticket.js";
import { DAY_MS, MINUTE_MS } from "../../domain/time.js";
import { presenceAt } from "../../shop/staffing.js";
import { keepDoingRounds } from "../rounds.js";
import { callsByConversation } from "./lists.js";
import type { InboxParts } from "./parts.js";
import { isStaffReply } from "./summary.js";
import { TAKEN } from "./wire.js";

const ROUND_MS = 15_000;
const TURNS_LOOKED_AT = 200;
/** The customer did not ask for these, and so expects nobody. */
const UNASKED = [TAKEN, ...Object.values(UNDELIVERED)];

type Parts = Pick<InboxParts, "store" | "desk" | "shop" | "dialogs" | "switchboard" | "log">;

/** Tells a customer, once, that nobody has come. The notice is a turn named after its ticket, so instances may race. */
export class WaitingWatch {
  /** Tickets that need no more looking at. It only saves reads. */
  readonly #settled = new LRUCache<string, true>(atMost(50_000));

  constructor(private readonly parts: Parts) {}

  /** Gives what stops it. */
  start(): () => Promise<void> {
    const { store, log } = this.parts;
    return keepDoingRounds(store, ROUND_MS, (at) =>
      this.round(at).catch((err) => log.error({ err }, "waiting customers could not be looked after")),
    );
  }

  async round(at: number): Promise<void> {
    for (const calls of callsByConversation(await this.parts.desk.open()).values()) {
      // Past a day a customer no longer waits, and Messenger takes no message.
      const [first] = calls.filter(({ openedAt }) => at - openedAt < DAY_MS).sort((a, b) => a.openedAt - b.openedAt);
      if (first && this.#isOverdue(first, calls, at) && (await this.#settle(first, at)))
        this.#settled.set(first.id, true);
    }
  }

  get #waitMs(): number {
    return this.parts.shop.profile.staff.waitMinutes * MINUTE_MS;
  }

  /** Whoever called while staff were away was told then when to expect them, unless that too is only a draft. */
  #isOverdue({ id, reason, openedAt }: Ticket, calls: Ticket[], at: number): boolean {
    if (this.#settled.has(id) || UNASKED.includes(reason) || at - openedAt < this.#waitMs) return false;
    const hasDrafts = calls.some((call) => call.reason === AWAITS_REVIEW);
    return hasDrafts || presenceAt(this.parts.shop.profile.staff, openedAt).kind === "present";
  }

  async #settle({ id, conversation, openedAt, isShared }: Ticket, at: number): Promise<boolean> {
    const { store, switchboard } = this.parts;
    if (!(await store.conversations.address(conversation))) return true;
    const turns = await store.conversations.transcript(conversation, TURNS_LOOKED_AT);
    if (turns.some((turn) => turn.at > openedAt && isStaffReply(turn))) return true;
    const told = await switchboard.volunteer(conversation, `waiting:${id}`, (memory) =>
      this.#notice(memory, at, isShared),
    );
    return told !== undefined;
  }

  #notice(memory: Memory, at: number, isShared = false): TurnResult | undefined {
    const isAnsweringBot = memory.last.awaits && at - (memory.lastTurnAt ?? 0) < this.#waitMs;
    if (memory.turns === 0 || holdOf(memory) || isAnsweringBot) return undefined;
    // An "ok" to this must confirm nothing, and a number that follows it is for staff.
    Object.assign(memory, interrupted(memory, { keepsFrames: true }));

    const { profile } = this.parts.shop;
    const voice = new Voice(this.parts.dialogs, profile, memory);
    const lines = [
      voice.say("staff.overdue"),
      sayAbsence(voice, profile.staff, at) ?? voice.say("staff.busy", { hours: profile.hours }),
      !memory.claim.phone && !isShared && voice.say("staff.leaveNumber"),
    ];
    return plainTurn("", lines.filter(Boolean).join("\n"), { intents: ["still_waiting"], outcome: "canned" });
  }
}
