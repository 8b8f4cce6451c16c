import { z } from "zod";
import type { Takeover } from "../../conversation/handover/takeover.js";
import { isCustomers } from "../../conversation/visit.js";
import { HOUR_MS, MINUTE_MS, now } from "../../domain/time.js";
import type { TurnRecord } from "../../domain/turn.js";
import { readValue } from "../../store/parse.js";
import type { Store } from "../../store/ports.js";
import type { EventOf } from "./social-channel.js";

/** An ad's greeting is stamped when the ad is clicked, which may be well before the message that names the ad. */
const BEFORE_REFERRAL_MS = MINUTE_MS;
const AFTER_OPENING_MS = 15_000;
/** Instant replies and away messages meet the message that opens a conversation, and not each one after it. */
const BETWEEN_OPENINGS_MS = HOUR_MS;
const LOCK_WAIT_MS = 2000;
const MOST_UNANSWERED = 20;

const spanSchema = z.object({ from: z.number(), to: z.number() });
type Span = z.infer<typeof spanSchema>;
/** Spans are in the platform's own stamps, so the order in which webhooks arrive does not matter. */
const timelineSchema = z.object({
  /** When the platform may have greeted the customer. */
  opening: spanSchema.optional(),
  /** From the first to the last of the words that were taken for staff's. `heardAt` is by our own clock. */
  staff: spanSchema.extend({ mayBeAutomatic: z.boolean(), heardAt: z.number() }).optional(),
});
type Timeline = z.infer<typeof timelineSchema>;

const covers = (outer: Span | undefined, { from, to }: Span): boolean =>
  outer !== undefined && outer.from <= from && to <= outer.to;
const joined = (span: Span, other = span): Span => ({
  from: Math.min(span.from, other.from),
  to: Math.max(span.to, other.to),
});

/**
 * Staff who answer from a platform's own inbox, for whom the bot steps back. Nothing marks an ad's greeting or an instant
 * reply as automatic, so these are known by their time: they come as the customer opens the conversation.
 */
export class InboxStaff {
  constructor(
    private readonly holder: string,
    private readonly holdMs: number,
    private readonly store: Store,
    private readonly takeover: Takeover,
  ) {}

  /** The shop's account has said something. The bot steps back, unless it was a greeting. */
  hear(conversation: string, words: EventOf<"staff">): Promise<void> {
    const { sentAt, mayBeAutomatic = false } = words;
    const said = { from: sentAt, to: sentAt };
    return this.#withTimeline(conversation, async ({ opening, staff }, save) => {
      const present = staff && sentAt < staff.to + this.holdMs ? staff : undefined;
      if (!present && mayBeAutomatic && covers(opening, said)) return;
      const spoke = { ...joined(said, present), mayBeAutomatic: mayBeAutomatic && present?.mayBeAutomatic !== false };
      await save({ opening, staff: { ...spoke, heardAt: present?.heardAt ?? now() } });
      await this.takeover.overhear(conversation, { holder: this.holder, until: sentAt + this.holdMs }, words);
    });
  }

  /**
   * The customer has come, or written. If that shows earlier words to have been a greeting, the bot takes the
   * conversation back, and this gives what the customer said to no answer meanwhile.
   */
  notice(conversation: string, { kind, sentAt }: EventOf<"referred" | "message">): Promise<TurnRecord[]> {
    const span = { from: sentAt - (kind === "referred" ? BEFORE_REFERRAL_MS : 0), to: sentAt + AFTER_OPENING_MS };
    return this.#withTimeline(conversation, async ({ opening: earlier, staff }, save) => {
      if (kind === "message" && earlier && sentAt < earlier.to + BETWEEN_OPENINGS_MS) return [];
      const opening = earlier && span.from <= earlier.to && earlier.from <= span.to ? joined(span, earlier) : span;
      const wasGreeting = staff?.mayBeAutomatic && covers(opening, staff);
      const unanswered = wasGreeting ? await this.#takeBack(conversation, staff.heardAt) : [];
      await save({ opening, staff: wasGreeting ? undefined : staff });
      return unanswered;
    });
  }

  async #takeBack(conversation: string, since: number): Promise<TurnRecord[]> {
    if ((await this.takeover.release(conversation, this.holder)).kind !== "done") return [];
    const turns = await this.store.conversations.transcript(conversation, MOST_UNANSWERED);
    return turns.filter((turn) => turn.at >= since && isCustomers(turn) && !turn.reply.text);
  }

  #withTimeline<Result>(
    conversation: string,
    work: (timeline: Timeline, save: (changed: Timeline) => Promise<void>) => Promise<Result>,
  ): Promise<Result> {
    const { locks, values } = this.store;
    const key = `inbox-staff:${conversation}`;
    const lifeMs = Math.max(this.holdMs, BETWEEN_OPENINGS_MS);
    return locks.hold(key, AbortSignal.timeout(LOCK_WAIT_MS), async () => {
      const timeline = (await readValue(values, key, timelineSchema)) ?? {};
      return work(timeline, (changed) => values.set(key, JSON.stringify(changed), lifeMs));
    });
  }
}
