import { randomUUID } from "node:crypto";
import { emptyMemory, type Memory } from "../domain/memory.js";
import type { Message } from "../domain/message.js";
import { now } from "../domain/time.js";
import type { Level, Trace, TurnRecord } from "../domain/turn.js";
import { Deadline } from "../resilience/deadline.js";
import type { ServiceLevel } from "../resilience/service-level.js";
import type { Log } from "../telemetry/log.js";
import { emergencyTurn } from "./emergency.js";
import { type Arrival, type Taken, type TurnParts, takeTurn } from "./take-turn.js";
import { welcomeTurn } from "./welcome.js";

export interface SwitchboardParts extends TurnParts {
  level: ServiceLevel;
  log: Log;
  deadlineMs: number;
  /** Hears of each turn once. */
  onTurn(trace: Trace): void;
}

export interface Handled {
  turn: TurnRecord;
  /** The message had been answered before, and this is that same turn. Do not send its reply again. */
  repeated: boolean;
}

type Admitted = Arrival & { turnId: string };
/** Gives nothing when there is nothing to say. */
type Respond = (arrival: Arrival, memory: Memory) => Promise<Taken> | Taken | undefined;

/** A commit can lose only to a turn whose lock ran out, so one more try is enough. */
const COMMIT_TRIES = 2;

/** The core's one door: every channel hands its messages here. */
export class Switchboard {
  constructor(private readonly parts: SwitchboardParts) {}

  /** Always gives a reply, within the deadline. It is on disk by then, unless the level is `emergency`. */
  async handle(message: Message): Promise<Handled> {
    const arrival = this.#admit(message);
    const isDown = this.parts.level.current === "emergency";
    const handled = isDown
      ? undefined
      : await this.#inOrder(arrival, (_, memory) => takeTurn(arrival, memory, this.parts));
    arrival.deadline.clear();
    const result = handled ?? {
      turn: this.#record(arrival, emergencyTurn(message, this.parts), "emergency"),
      repeated: false,
    };
    const { tasks: _, turnId, ...summary } = result.turn.trace;
    if (!result.repeated) this.parts.log.info({ turnId, ...summary }, "turn");
    if (!result.repeated) this.parts.onTurn(result.turn.trace);
    return result;
  }

  /** Greets someone who has joined, once, and not at all if they have already spoken. */
  async welcome(who: Pick<Message, "conversation" | "customer">): Promise<TurnRecord | undefined> {
    const arrival = this.#admit({ ...who, id: "welcome", text: "" });
    const handled = await this.#inOrder(arrival, (_, memory) =>
      memory.turns === 0 ? welcomeTurn(memory, this.parts) : undefined,
    );
    arrival.deadline.clear();
    return handled?.repeated === false ? handled.turn : undefined;
  }

  #admit(message: Message): Admitted {
    const turnId = randomUUID().slice(0, 8);
    return {
      message,
      turnId,
      receivedAt: now(),
      deadline: new Deadline(this.parts.deadlineMs),
      log: this.parts.log.child({ turnId }),
    };
  }

  /** Runs a turn when the conversation's earlier ones are done. Gives nothing if that, or the store, fails. */
  async #inOrder(arrival: Admitted, respond: Respond): Promise<Handled | undefined> {
    const { message, deadline, log } = arrival;
    try {
      return await deadline.race(
        this.parts.store.locks.hold(message.conversation, deadline.signal, () => this.#commitOnce(arrival, respond)),
      );
    } catch (error) {
      log.error({ err: error }, "the turn could not be finished");
      return undefined;
    }
  }

  async #commitOnce(arrival: Admitted, respond: Respond): Promise<Handled | undefined> {
    const { conversations } = this.parts.store;
    const { conversation, id } = arrival.message;
    for (let tries = 0; tries < COMMIT_TRIES; tries++) {
      const { memory = emptyMemory(), answered } = await conversations.load(conversation, id);
      if (answered) return { turn: answered, repeated: true };
      const taken = await respond(arrival, memory);
      if (!taken) return undefined;
      // Past the deadline the customer has had a canned line, so a read-back that they never saw must not be stored.
      arrival.deadline.signal.throwIfAborted();
      const turn = this.#record(arrival, taken, this.parts.level.current);
      memory.turns += 1;
      memory.lastTurnAt = turn.at;
      if (memory.flow?.readBack?.turn === memory.turns) memory.flow.readBack.at = turn.at;
      if (await conversations.commit(conversation, memory, turn)) return { turn, repeated: false };
    }
    throw new Error("Another turn kept changing the conversation.");
  }

  #record({ message, turnId, receivedAt }: Admitted, { said, reply, trace }: Taken, level: Level): TurnRecord {
    const at = now();
    return {
      messageId: message.id,
      at,
      said,
      reply,
      trace: { turnId, ...trace, level, ms: Math.round(at - receivedAt) },
    };
  }
}
