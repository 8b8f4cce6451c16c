import type { Answer } from "../domain/request.js";
import { ownPhoneIn } from "../language/entities/phones.js";
import { entityOf } from "../language/spans.js";
import type { OrderRecord } from "../shop/rules.js";
import { ask, declined, privateChatOnly } from "./answers.js";
import type { OrderLookup } from "./order-access.js";
import type { Job, Skill } from "./skill.js";

export function lookUpOrder(job: Job, code = entityOf(job.request.reading, "orderCode")?.code): Promise<OrderLookup> {
  return job.orders.lookUp(job.signal, { code, phone: ownPhoneIn(job.request.reading) });
}

/** What to say when an order cannot be shown yet. */
export function askForProof(job: Job, lookup: Exclude<OrderLookup, { kind: "found" }>): Answer {
  const { voice, memory, reading } = job;
  if (lookup.kind === "not-here") return privateChatOnly(job);
  if (lookup.kind === "too-many-tries") return declined(job, voice.say("proof.tooManyTries"));
  const asking = ask(job, "proof", `proof.${lookup.kind === "no-match" ? "again" : lookup.ask}`);
  const wasJustAsked = memory.question?.awaits === "proof" && memory.question.turn === memory.turns;
  const gaveNothing = !entityOf(reading, "orderCode") && !entityOf(reading, "phone");
  // Someone who cannot give the proof needs to know why it is asked for, and where else to turn.
  if (wasJustAsked && gaveNothing) return { ...asking, text: voice.say("proof.why"), offers: ["talk_to_human"] };
  return lookup.kind === "no-match" ? { ...asking, text: voice.say("proof.noMatch") } : asking;
}

/** A skill that runs only for a customer who has proved the order theirs. */
export function withOrder(answer: (order: OrderRecord, job: Job) => Answer | Promise<Answer>): Skill {
  return async (job) => {
    const lookup = await lookUpOrder(job);
    return lookup.kind === "found" ? answer(lookup.order, job) : askForProof(job, lookup);
  };
}
