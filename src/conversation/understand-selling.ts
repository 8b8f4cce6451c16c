import type { Turn } from "../agents/skill.js";
import type { Command } from "../domain/command.js";
import { readPayload } from "../domain/payload.js";
import { isQuestion } from "../language/questions.js";
import { hasMark, partOf, saysOnly } from "../language/spans.js";
import { bareCommand } from "../understanding/commands.js";
import { codesIn, type TypedCode } from "../understanding/promotion-codes.js";
import { type Readers, type Understood, understand } from "./understand.js";

/** Beside a code these say nothing more. A yes is among them, since it was a yes to another total. */
const IDLE: Command["kind"][] = ["unclear", "chat", "yes", "no", "agree", "refuse", "reject", "resume"];
const MOST_CODES = 3;

function tappedOption({ reading }: Turn, { intents }: Readers): Understood {
  const command = bareCommand(intents.get("mention"), reading);
  command.details.items[0].wanted = [reading.text];
  return { commands: [command], routedBy: "context", confidence: 1 };
}

function commandFor({ code, span }: TypedCode, { reading, shop }: Turn, { intents }: Readers): Command {
  const said = partOf(reading, span);
  // "không dùng được mã này" refuses nothing.
  const isRefused = hasMark(said, "withoutCode") && !hasMark(said, "able");
  const intent = isRefused ? "drop_code" : isQuestion(said) ? "ask_code" : "give_code";
  return bareCommand(intents.get(intent), shop.reader.read(code));
}

/** What the message says besides its codes, which would otherwise be read as goods, a name or an order's code. */
function besides(codes: TypedCode[], turn: Turn, readers: Readers): Command[] {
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

/** `understand`, after what is known for certain: a tapped option, and the shop's own discount codes. */
export function understandSelling(turn: Turn, readers: Readers): Understood {
  const { message, reading, shop } = turn;
  if (readPayload(message.payload).kind === "option") return tappedOption(turn, readers);
  const known = shop.profile.promotions.map(({ code }) => code);
  const codes = codesIn(reading, known).slice(0, MOST_CODES);
  if (codes.length === 0) return understand(turn, readers);
  const commands = [...codes.map((code) => commandFor(code, turn, readers)), ...besides(codes, turn, readers)];
  return { commands, routedBy: "keyword", confidence: 1 };
}
