import type { Turn } from "../../agents/skill.js";
import { opensWithYes, TAKE_OFFER } from "../../dialogue/offered-goods.js";
import { situationOf } from "../../dialogue/situation.js";
import type { Command } from "../../domain/command.js";
import { purchaseIn } from "../../domain/frames.js";
import { readPayload } from "../../domain/payload.js";
import type { Reading } from "../../domain/reading.js";
import { isNegated } from "../../language/negation.js";
import { isQuestion } from "../../language/questions.js";
import { marksOf, partOf, saysOnly } from "../../language/spans.js";
import { productsMeant } from "../../shop/search/meant.js";
import { bareCommand } from "../../understanding/commands.js";
import { codesIn, refusesCode, refusesUnnamedCode, type TypedCode } from "../../understanding/promotion-codes.js";
import { type Understanding, type UnderstandParts, understand } from "./understand.js";

/** Beside a code these say nothing more. A yes is among them, since it was a yes to another total. */
const IDLE: Command["kind"][] = ["unclear", "chat", "yes", "no", "agree", "refuse", "reject", "resume"];
const MOST_CODES = 3;

function tappedOption({ reading }: Turn, { intents }: UnderstandParts): Understanding {
  const command = bareCommand(intents.get("mention"), reading);
  command.details.items[0].wanted = [reading.text];
  return { commands: [command], routedBy: "context", confidence: 1 };
}

function commandFor({ code, span }: TypedCode, { reading, shop }: Turn, { intents }: UnderstandParts): Command {
  const said = partOf(reading, span);
  const intent = refusesCode(said) ? "drop_code" : isQuestion(said) ? "ask_code" : "give_code";
  return bareCommand(intents.get(intent), shop.reader.read(code));
}

/** What the message says besides its codes, which would otherwise be read as goods, a name or an order's code. */
function besides(codes: TypedCode[], turn: Turn, readers: UnderstandParts): Command[] {
  const edges = [0, ...codes.flatMap(({ span }) => [span.from, span.to]), turn.reading.words.length];
  const parts = edges.flatMap((from, at) => {
    const to = edges[at + 1] ?? 0;
    return at % 2 === 0 && from < to ? partOf(turn.reading, { from, to }).text.replace(/[\s,]+$/, "") : [];
  });
  const reading = turn.shop.reader.read(parts.join(", "));
  const isIdle = saysOnly(reading, "polite", "codeTalk", "hello", "question") && reading.entities.length === 0;
  if (isIdle && !turn.message.photos?.length) return [];
  const { commands } = understand({ ...turn, reading }, readers);
  return commands.filter(({ kind, intent }) => !IDLE.includes(kind) && intent !== "voucher");
}

/** The code that the customer was last shown on their cart, or else last typed. */
function codeInUse({ memory: { frames, shopping } }: Turn): string | undefined {
  const change = purchaseIn(frames)?.readBack?.change;
  return (change?.action === "place_order" && change.order.promotion?.code) || shopping.promotions?.given.at(-1);
}

function codesMeant(turn: Turn): TypedCode[] {
  const { reading, memory, shop } = turn;
  const known = shop.profile.promotions.map(({ code }) => code);
  const isAtCheckout = ["contact", "readback", "cart"].includes(situationOf(memory));
  const isGoods = (name: string): boolean =>
    productsMeant({ name, wanted: [], unwanted: [] }, { listed: [] }, shop.catalog).kind === "found";
  const typed = codesIn(reading, known, (word) => isAtCheckout && shop.catalog.isRead && !isGoods(word));
  const refused = typed.length === 0 && refusesUnnamedCode(reading) && codeInUse(turn);
  return refused ? [{ code: refused, span: { from: 0, to: reading.words.length } }] : typed.slice(0, MOST_CODES);
}

function understandWithCodes(turn: Turn, readers: UnderstandParts): Understanding {
  const codes = codesMeant(turn);
  if (codes.length === 0) return understand(turn, readers);
  const commands = [...codes.map((code) => commandFor(code, turn, readers)), ...besides(codes, turn, readers)];
  return { commands, routedBy: "keyword", confidence: 1 };
}

/** What follows an opening "ko lấy đâu,". Read with it, the verb would make an order of the whole. */
function afterRefusal({ reading, shop }: Turn): Reading | undefined {
  const to = reading.words.findIndex(({ afterBreak }, at) => afterBreak && at > 0);
  if (to < 0) return undefined;
  const opening = partOf(reading, { from: 0, to });
  const refuses =
    marksOf(opening, "place_order").some((verb) => isNegated(opening, verb)) &&
    saysOnly(opening, "yes", "no", "withNo", "polite", "place_order");
  const rest = shop.reader.read(partOf(reading, { from: to, to: reading.words.length }).text);
  return refuses && isQuestion(rest) ? rest : undefined;
}

/** `understand`, with what needs no classifier: a tapped option, discount codes, and an opening yes to offered goods. */
export function understandSelling(turn: Turn, readers: UnderstandParts): Understanding {
  const { message, reading, memory } = turn;
  if (readPayload(message.payload).kind === "option") return tappedOption(turn, readers);
  const isOffered = memory.last.offer?.intents[0] === TAKE_OFFER;
  const rest = isOffered && afterRefusal(turn);
  if (rest) return understandWithCodes({ ...turn, reading: rest }, readers);
  const understood = understandWithCodes(turn, readers);
  const { commands } = understood;
  if (!isOffered || !opensWithYes(reading, commands, readers.intents)) return understood;
  return { ...understood, commands: [bareCommand(readers.intents.get(TAKE_OFFER), reading), ...commands] };
}
