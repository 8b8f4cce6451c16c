import type { Memory } from "../domain/memory.js";
import { shorten } from "../language/format.js";
import { entitiesOf } from "../language/spans.js";
import { Placeholders } from "../llm/placeholders.js";
import type { Turn } from "./skill.js";

type Recognised = NonNullable<Memory["recognised"]>[number];

const MOST_RECOGNISED = 12;
const ASKS_PERSONAL = ["contact", "address"];
/** One fewer than are read, since the turn before the first says what that one answered. */
const TURNS_SHOWN = 3;
const LONGEST_REPLY_SHOWN = 400;

/** The names and addresses that the conversation has met, latest last. */
function recognisedIn({ memory, reading }: Turn): Recognised[] {
  const { contact, frames, recognised = [] } = memory;
  const current = (kind: Recognised["kind"], ...held: (string | undefined)[]): Recognised[] =>
    [...entitiesOf(reading, kind).map(({ text }) => text), ...held].flatMap((value) => (value ? { kind, value } : []));
  const all = [
    ...recognised,
    ...current("name", contact.name),
    ...current(
      "address",
      contact.address?.text,
      ...frames.map((frame) => (frame.kind === "order" ? frame.address?.text : undefined)),
    ),
  ];
  return all.filter(({ value }, at) => all.findLastIndex((other) => other.value === value) === at);
}

/** A detail stays in the transcript after its flow has ended or it has been corrected, so it must stay known. */
export function notePersonal(turn: Turn): void {
  const recognised = recognisedIn(turn).slice(-MOST_RECOGNISED);
  if (recognised.length > 0) turn.memory.recognised = recognised;
}

/** An address may have been typed a piece at a time. Its last piece, the province, is no secret. */
function withPieces({ kind, value }: Recognised): Recognised[] {
  const pieces = value.split(", ").slice(0, -1);
  return [value, ...pieces.filter((piece) => piece.split(" ").length > 2)].map((each) => ({ kind, value: each }));
}

/** Placeholders that already know the personal details that this conversation has recognised. */
export function placeholdersFor(turn: Turn, shopWords = ""): Placeholders {
  return new Placeholders(
    turn.shop.reader,
    [
      { kind: "phone", value: turn.memory.claim.phone },
      { kind: "phone", value: turn.memory.contact.phone },
      ...recognisedIn(turn).flatMap(withPieces),
    ],
    `${turn.shop.profile.name}\n${shopWords}`,
  );
}

/**
 * A reply may tell an order's recipient, with nothing in the text to mark the name. Gives false when the orders cannot
 * be read, and then no reply is fit for a model to see.
 */
export async function learnRecipients(turn: Turn, placeholders: Placeholders, signal: AbortSignal): Promise<boolean> {
  const orders = turn.memory.verified.length > 0 ? await turn.orders.proved(signal).catch(() => undefined) : [];
  for (const { customerName, address, phone, requested } of orders ?? []) {
    for (const { change } of requested) {
      if (change.action === "change_address") placeholders.for("address", change.address);
    }
    for (const [kind, value] of Object.entries({ name: customerName, address, phone })) {
      if (value) placeholders.for(kind, value);
    }
  }
  return orders !== undefined;
}

/**
 * The last few turns, as a model may see them once `learnRecipients` has succeeded. What was said in answer to "name and
 * address?" may be either with nothing to mark it, so it is hidden whole, and so is any of it that the reply quotes.
 */
export async function recentTalk(turn: Turn, placeholders: Placeholders): Promise<{ customer: string; bot: string }[]> {
  const turns = await turn.recentTurns();
  const talk = turns.map(({ said, reply: { text } }, at) => {
    const isPersonal = ASKS_PERSONAL.includes(turns[at - 1]?.progress?.awaits ?? "");
    return {
      customer: isPersonal ? placeholders.for("details", said) : placeholders.hide(said),
      bot: shorten(placeholders.hide(isPersonal ? text.replace(/“.*?”/gs, "“…”") : text), LONGEST_REPLY_SHOWN),
    };
  });
  return talk.slice(-TURNS_SHOWN);
}
