import type { Draft } from "../domain/memory.js";
import type { Answer } from "../domain/request.js";
import { foldAccents } from "../language/accents.js";
import { shorten } from "../language/format.js";
import { entityOf, hasEntity, hasMark, isFree, isMarked, typedText } from "../language/spans.js";
import { ask } from "./answers.js";
import type { Job } from "./skill.js";

type Address = Draft["address"];

const LONGEST_ADDRESS = 300;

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

/** "số 22 chứ không phải 20": the same address at another number. */
function renumbered(known: NonNullable<Address>, { request: { reading }, intent }: Job): Address {
  const old = /\d[\w/]*/.exec(known.text)?.[0];
  const isAboutHouse =
    hasMark(reading, "houseCue") ||
    (intent.skill === "change_address" && hasMark(reading, "correction", "denial", "sizeCue"));
  const number = isAboutHouse
    ? reading.text.match(/(?<![\w/])\d{1,4}[a-z]?(\/\d+\w?)*(?![\w/])/gi)?.find((each) => each !== old)
    : undefined;
  return old && number ? { ...known, text: known.text.replace(old, number) } : undefined;
}

/** "Huế", said to an address that ends on its ward. */
function placed(known: NonNullable<Address>, { request: { reading }, intent }: Job): Address {
  const place = entityOf(reading, "place");
  const isMissing =
    place && intent.skill === "change_address" && !foldAccents(known.text).includes(foldAccents(place.name));
  return isMissing ? { text: `${known.text}, ${place.name}`, province: place.province } : undefined;
}

/** An address may come a piece at a time: "số 5", "đường Lê Lợi", "Cà Mau". */
function extended(known: Address, { request: { reading, answers } }: Job): Address {
  const place = entityOf(reading, "place");
  const isNumbered =
    /^\d{1,4}[a-z]?$/.test(reading.words[0]?.key ?? "") &&
    reading.words.length > 2 &&
    !hasEntity(reading, "phone", "quantity", "goods");
  const isPiece =
    (answers === "address" && hasMark(reading, "addressPart", "addressStart", "houseCue", "sizeCue")) ||
    (answers !== undefined && isNumbered);
  if (known?.province || !(isPiece || (known && place))) return undefined;
  const piece = isPiece ? typedText(reading, { from: 0, to: place?.to ?? reading.words.length }) : place?.name;
  const joined = [known?.text, piece].filter(Boolean).join(", ");
  return {
    text: joined.length > LONGEST_ADDRESS ? shorten(piece ?? "", LONGEST_ADDRESS) : joined,
    province: place?.province,
  };
}

/** The address after this message: a new one, or the one so far corrected or added to. */
export function addressFrom(job: Job, known: Address): Address {
  const given = entityOf(job.request.reading, "address");
  if (given) return { text: given.text, province: given.province };
  if (known && !known.province) return extended(known, job) ?? known;
  return asAnswered(job) ?? (known && (renumbered(known, job) ?? placed(known, job))) ?? extended(known, job) ?? known;
}

export function askForAddress(job: Job, known: Address, key: string): Answer {
  return known ? ask(job, "address", "address.province", { address: known.text }) : ask(job, "address", key);
}
