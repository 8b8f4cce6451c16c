import type { Draft } from "../domain/memory.js";
import type { Answer } from "../domain/request.js";
import { entityOf, isFree, isMarked, typedText } from "../language/spans.js";
import { ask } from "./answers.js";
import type { Job } from "./skill.js";

type Address = Draft["address"];

/** An answer to "what is the address?" is one even with no house number: "gần chợ Phong Điền, Cần Thơ". */
function asAnswered({ request: { reading, answers } }: Job): Address {
  const place = entityOf(reading, "place");
  if (answers !== "address" || !place) return undefined;
  const isLeadIn = (at: number): boolean =>
    !isFree(reading, at) || isMarked(reading, at, "filler", "polite", "addressCue");
  const from = reading.words.findIndex((_, at) => !isLeadIn(at));
  return from >= 0 && place.from - from >= 2
    ? { text: typedText(reading, { from, to: place.to }), province: place.province }
    : undefined;
}

/** The address after this message: a new one, or the one so far with its province added. */
export function addressFrom(job: Job, known: Address): Address {
  const { reading } = job.request;
  const given = entityOf(reading, "address");
  if (given) return { text: given.text, province: given.province };
  const place = entityOf(reading, "place");
  if (!known || known.province || !place) return asAnswered(job) ?? known;
  return { text: `${known.text}, ${asAnswered(job)?.text ?? place.name}`, province: place.province };
}

export function askForAddress(job: Job, known: Address, key: string): Answer {
  return known ? ask(job, "address", "address.province", { address: known.text }) : ask(job, "address", key);
}
