import { type Memory, OFFER_LASTS_MS } from "../domain/memory.js";
import { codeKey } from "../domain/order.js";
import type { Reading } from "../domain/reading.js";
import type { Routing } from "../domain/request.js";
import { ownPhoneIn } from "../language/entities/phones.js";
import { entityOf, hasMark } from "../language/spans.js";
import { addressFormOf, languageOf } from "../language/voice.js";
import type { Combined } from "../orchestration/combine.js";
import type { Task } from "../orchestration/task.js";

const DROPS_OPEN_BUSINESS = ["never_mind", "start_over"];

function dropOpenBusiness(memory: Memory): void {
  memory.flow = memory.question = memory.offer = undefined;
}

/** Details count whenever they are given, so that nobody is asked for one twice. */
export function noteMessage(memory: Memory, reading: Reading, at: number): void {
  if (at - (memory.lastTurnAt ?? at) > OFFER_LASTS_MS) {
    memory.offer = undefined;
    if (memory.flow) memory.flow.readBack = undefined;
  }
  memory.language = languageOf(reading) ?? memory.language;
  memory.addressForm = addressFormOf(reading) ?? memory.addressForm;

  const { claim } = memory;
  const code = entityOf(reading, "orderCode")?.code ?? (hasMark(reading, "anotherOrder") ? undefined : claim.code);
  const phone = ownPhoneIn(reading) ?? claim.phone;
  if (codeKey(code ?? "") !== codeKey(claim.code ?? "") || phone !== claim.phone) memory.claim = { code, phone };

  const place = entityOf(reading, "place");
  const province = entityOf(reading, "address")?.province;
  if (place) memory.place = { province: place.province, name: place.name };
  else if (province) memory.place = { province, name: province };
}

export function noteRouting(memory: Memory, { requests, abandons }: Routing): void {
  const asks = (intents: string[]): boolean => requests.some(({ intent }) => intents.includes(intent));
  if (abandons || asks(DROPS_OPEN_BUSINESS)) dropOpenBusiness(memory);
  if (!asks(["start_over"])) return;
  // What was proved stays proved: starting over is no reason to ask for it again.
  Object.assign(memory, {
    claim: { phone: memory.claim.phone },
    listed: [],
    inView: undefined,
    place: undefined,
    subject: undefined,
  });
}

/** What the reply leaves open for the next message. */
export function noteReply(
  memory: Memory,
  tasks: Task[],
  { asking, offers }: Combined,
  said: string,
  unclear: boolean,
): void {
  const turn = memory.turns + 1;
  const awaits = asking?.question?.awaits;
  const earlier = memory.question;
  const isAnswered = tasks.some(
    ({ intent, answer }) => earlier?.intents.includes(intent.name) && answer?.outcome !== "canned",
  );
  const waiting = tasks
    .filter(({ answer }) => awaits && answer?.question?.awaits === awaits)
    .map(({ intent }) => intent.name);
  if (awaits)
    memory.question = {
      intents: awaits === "yes" && memory.flow ? [memory.flow.intent] : waiting,
      awaits,
      turn,
      about: isAnswered && earlier ? earlier.about : said,
    };
  else if (isAnswered || (earlier?.awaits === "yes" && !memory.flow)) memory.question = undefined;

  memory.offer =
    offers.length > 0
      ? { intents: offers, asked: asking !== undefined && !awaits, about: unclear ? said : undefined }
      : undefined;
  memory.subject = tasks.findLast(({ agent }) => agent)?.intent.name ?? memory.subject;
  memory.unclearTurns = unclear ? memory.unclearTurns + 1 : 0;
}
