import type { Message } from "../../domain/message.js";
import { foldAccents } from "../../language/accents.js";
import { LONGEST_MESSAGE, type TurnParts } from "../turn/take-turn.js";
import { urgentIn } from "./emergency.js";

/** A sentence, or as many whole words of a long one as can be judged together. */
const PIECE = /\S[^\n]{0,300}?(?:[.!?](?=\s)|(?=\n)|$)|\S[^\n]{0,300}(?=\s)/g;
/** Judging a piece is slow, so only those with an urgent keyword and those at the end are judged. */
const MOST_JUDGED = 6;
/** From each end. Nobody types more, and searching takes time from other customers. */
const SEARCHED = 20_000;
const OPENING_KEPT = 600;
/** Half a card number would not be masked. */
const NUMBER_AT_EDGE = /^[\p{N}\p{P}\s]+|[\p{N}\p{P}\p{Cs}\s]+$/gu;

/** Only the start of a message that is too long is read, so something urgent further on is moved up into it. */
export function withUrgencyInView<Sent extends Message>(message: Sent, parts: TurnParts): Sent {
  const { text } = message;
  if (text.length <= LONGEST_MESSAGE) return message;
  const keywords = parts.intents.all.flatMap(({ urgent, keywords }) => (urgent ? keywords.map(foldAccents) : []));
  const searched = text.length > 2 * SEARCHED ? `${text.slice(0, SEARCHED)}\n${text.slice(-SEARCHED)}` : text;
  const pieces = searched.match(PIECE) ?? [];
  // A keyword may lie across the end of a piece.
  const keyed = pieces
    .map((piece, at) => `${piece} ${pieces[at + 1]?.slice(0, 40) ?? ""}`)
    .filter((piece) => {
      const folded = foldAccents(piece);
      return keywords.some((keyword) => folded.includes(keyword));
    });
  const urgent = [...keyed.slice(0, MOST_JUDGED), ...pieces.slice(-MOST_JUDGED)].filter(
    (piece) => urgentIn(piece, parts).length > 0,
  );
  if (urgent.length === 0) return message;
  const kept = [...urgent.slice(0, 3), text.slice(0, OPENING_KEPT)].map((piece) => piece.replace(NUMBER_AT_EDGE, ""));
  // The padding keeps it known as too long, so that nothing else in it is acted on.
  return { ...message, text: kept.join(" …\n").padEnd(LONGEST_MESSAGE + 1) };
}
