import type { Answer } from "../domain/request.js";
import { isQuestion } from "../language/questions.js";
import { hasMark } from "../language/spans.js";
import type { OrderRecord } from "../shop/rules.js";
import { ask, declined, privateChatOnly } from "./answers.js";
import { handOff } from "./call-staff.js";
import { acknowledgeAddition, acknowledgeMatter, supposeMatter } from "./matter-words.js";
import type { OrderLookup } from "./order-access.js";
import { answerFromPages, asksFigure, fromPages, topicOf } from "./pages.js";
import type { Job, Skill } from "./skill.js";

export function lookUpOrder({ request: { frame }, orders, signal }: Job): Promise<OrderLookup> {
  return orders.lookUp(signal, frame?.kind === "order" ? { code: frame.code, phone: frame.phone } : {});
}

const isOwedApology = ({ intent, request }: Job): boolean => intent.fault && request.frame?.awaits === undefined;

/** With no code the bot can open no order, so staff get the phone and the story. It still looks if a code turns up. */
async function passOn(job: Job): Promise<Answer> {
  const { voice, intent, memory, request } = job;
  const isAgain =
    (request.frame?.kind === "order" && request.frame.isWithStaff) ||
    (memory.last.subject === "staff" && !intent.fault && intent.skill !== "check_transfer");
  const keys = isOwedApology(job) ? ["staff.noCode.fault"] : [`staff.noCode.${intent.name}`, "staff.noCode.other"];
  const text = isAgain ? acknowledgeAddition(job) : voice.say(keys);
  return { ...(await handOff(job, text)), staysOpen: true };
}

/** A question on trouble with no order named may be about the rule, which needs no proof. */
async function ruleFor(job: Job): Promise<Answer | undefined> {
  const { intent, request } = job;
  const { frame, reading } = request;
  const isNew = frame?.kind === "order" && !frame.code && frame.awaits === undefined;
  // No page settles a wrong bill.
  const isOnTrouble = intent.agent === "support" && (intent.general !== undefined || intent.topic.length > 0);
  // A rule is no answer to someone who has told of their own trouble already, or shown it.
  const isOwn =
    job.memory.frames.some((other) => other.kind === "order" && other.isWithStaff) ||
    job.message.photos?.length ||
    (intent.fault && frame?.kind === "order" && frame.items.some(({ unwanted }) => unwanted.length > 0));
  if (!isNew || isOwn || !isOnTrouble || !isQuestion(reading) || hasMark(reading, "thisOrder")) return undefined;
  // What a service costs or takes is in no order.
  if (intent.topic.length > 0 && asksFigure(job) && !hasMark(reading, "past")) return answerFromPages(job);
  // What a change of mind costs is not what a fault does.
  const rule = fromPages(job, intent.fault ? topicOf(job, "fault") : intent.topic);
  return rule && { ...rule, question: ask(job, "proof", "proof.ifOwn").question };
}

/** What to say when an order cannot be shown yet. */
export async function askForProof(job: Job, lookup: Exclude<OrderLookup, { kind: "found" }>): Promise<Answer> {
  const { voice, memory, request } = job;
  if (lookup.kind === "not-here") return privateChatOnly(job);
  if (lookup.kind === "too-many-tries") return declined(job, voice.say("proof.tooManyTries"));
  const lacksCode = lookup.kind === "needs-proof" && lookup.ask !== "phone" && memory.claim.lacksCode;
  if (lacksCode || request.purpose === "give-up") return passOn(job);
  if (lookup.kind === "no-match") return { ...ask(job, "proof", "proof.again"), text: voice.say("proof.noMatch") };
  const rule = await ruleFor(job);
  if (rule) return rule;
  // Words that only seem to be about an order get a question that does not take it for granted.
  if (
    request.isGuess &&
    lookup.ask === "both" &&
    request.frame?.awaits === undefined &&
    !hasMark(request.reading, "orderCue")
  )
    return { ...ask(job, "proof", "proof.ifOrder"), text: supposeMatter(job) };
  return { ...ask(job, "proof", `proof.${lookup.ask}`), text: acknowledgeMatter(job) };
}

/** Runs `use` only for a customer who has proved the order theirs. */
export async function withProof<Result>(
  job: Job,
  use: (order: OrderRecord) => Result,
): Promise<Awaited<Result> | Answer> {
  const lookup = await lookUpOrder(job);
  return lookup.kind === "found" ? await use(lookup.order) : askForProof(job, lookup);
}

export function withOrder(answer: (order: OrderRecord, job: Job) => Answer | Promise<Answer>): Skill {
  return (job) => withProof(job, async (order) => ({ ...(await answer(order, job)), order: { code: order.code } }));
}
