import { learnRecipients, placeholdersFor, recentTalk } from "../agents/personal.js";
import type { Turn } from "../agents/skill.js";
import type { Intents } from "../dialogs/intents.js";
import { situationOf } from "../dialogue/situation.js";
import type { Command } from "../domain/command.js";
import { readPayload } from "../domain/payload.js";
import type { Tag } from "../domain/situation.js";
import type { RoutedBy } from "../domain/turn.js";
import { isQuestion } from "../language/questions.js";
import { hasMark, isMarked, typedText } from "../language/spans.js";
import type { LanguageModel } from "../llm/model.js";
import type { Deadline } from "../resilience/deadline.js";
import { bareCommand, commandOf, consentIn, offerTaken, pickIn } from "../understanding/commands.js";
import type { Clause, Interpreter } from "../understanding/interpreter.js";
import type { SecondOpinion } from "../understanding/second-opinion.js";
import type { Setting } from "../understanding/tagger/word-features.js";

/** The two writers of commands. */
export interface Readers {
  intents: Intents;
  interpreter: Interpreter;
  model?: LanguageModel;
  secondOpinion?: SecondOpinion;
}

export interface Understood {
  commands: Command[];
  routedBy: RoutedBy;
  /** The chance, from 0 to 1, of the least certain command. */
  confidence: number;
  urgent?: boolean;
}

/** Understanding may take this share of the time left, so that the specialists still have theirs. */
const MODEL_SHARE = 0.4;
const PERSONAL_TAGS: Partial<Record<Tag, string>> = { name: "name", addr: "address" };
const LEANING: Command["kind"][] = ["refer", "give", "withhold", "change", "remove", "undo", "resume", "agree"];

const settingOf = ({ memory, shop }: Turn): Setting => ({
  situation: situationOf(memory),
  goods: shop.catalog.vocabulary.goods,
});

/** "alo Nắng Mai ơi": the shop's name may be made of words that mean something else. */
function onlyCallsShop({ reading, shop }: Turn): boolean {
  const name = shop.reader.lexicon.words(shop.profile.name).map(({ key }) => key);
  const rest = reading.words.filter((_, at) => !isMarked(reading, at, "opener", "closer", "hello"));
  return hasMark(reading, "hello") && rest.length > 1 && rest.every(({ key }) => name.includes(key));
}

/** A tap, a plain yes or no, a number from a list: what needs no classifier. */
function directCommand(turn: Turn, { intents, interpreter }: Readers): Command | undefined {
  const { message, reading, memory, shop } = turn;
  const payload = readPayload(message.payload);
  const offered = offerTaken(reading, payload, memory);
  if (!offered) return consentIn(reading, payload, memory, intents) ?? pickIn(reading, memory, intents);
  const intent = intents.get(offered);
  const about = intent.internal ? "" : (memory.last.offer?.about ?? "");
  const clause = interpreter.wholeOf(shop.reader.read(about), settingOf(turn));
  return commandOf({ ...clause, intent, certainty: "sure" }, shop.catalog.lexicon);
}

async function secondOpinionOn(clauses: Clause[], turn: Turn, readers: Readers, deadline: Deadline) {
  const { reading, shop, meter } = turn;
  const placeholders = placeholdersFor(turn);
  for (const { reading: clause } of clauses) {
    for (const span of clause.tags) {
      const kind = PERSONAL_TAGS[span.tag];
      if (kind) placeholders.for(kind, typedText(clause, span));
    }
  }
  const recent = (await learnRecipients(turn, placeholders, deadline.signal))
    ? await recentTalk(turn, placeholders)
    : [];
  const read = (text: string): Clause => readers.interpreter.wholeOf(shop.reader.read(text), settingOf(turn));
  const options = { signal: deadline.signal, timeoutMs: deadline.remainingMs * MODEL_SHARE, meter };
  return readers.secondOpinion?.read({ reading, clauses, recent, placeholders, read }, options);
}

async function readWords(turn: Turn, readers: Readers, deadline: Deadline): Promise<Understood> {
  const { lexicon } = turn.shop.catalog;
  const local = readers.interpreter.clausesOf(turn.reading, settingOf(turn));
  const isDoubted = local.some(({ certainty, intent }) => certainty !== "sure" || intent.name === "vague");
  // Asked where to deliver, anything but a question may be a name or an address that nothing has recognised.
  const mayBePersonal = ["contact", "newaddress"].includes(situationOf(turn.memory)) && !isQuestion(turn.reading);
  const asksModel = isDoubted && !mayBePersonal && readers.model?.isAvailable === true;
  const opinion = asksModel ? await secondOpinionOn(local, turn, readers, deadline) : undefined;
  const commands = (opinion?.clauses ?? local).map((clause) => ({
    ...commandOf(clause, lexicon),
    after: clause.after,
  }));
  const byKeyword = local.every(({ intent, keywords }) => keywords.some(({ kin }) => kin === intent.kin));
  const leans = commands.every(({ kind }) => LEANING.includes(kind)) && turn.memory.last.subject !== undefined;
  return {
    commands,
    routedBy: asksModel ? "llm" : leans ? "context" : byKeyword ? "keyword" : "classifier",
    confidence: Math.min(...local.map(({ chance }) => chance)),
    urgent: opinion?.urgent,
  };
}

/** A message past the length limit is refused, unless what can be read of it is urgent. */
export function understandTooLong(turn: Turn, { intents, interpreter }: Readers): Understood {
  const urgent = interpreter.urgentIn(turn.reading, settingOf(turn));
  const meant = urgent.length > 0 ? urgent : [intents.get("too_long")];
  return { commands: meant.map((intent) => bareCommand(intent, turn.reading)), routedBy: "none", confidence: 1 };
}

/** Turns a message into commands: locally, and with the model only when that leaves doubt. */
export async function understand(turn: Turn, readers: Readers, deadline: Deadline): Promise<Understood> {
  const { message, reading, memory } = turn;
  const bare = (intent: string): Command => bareCommand(readers.intents.get(intent), reading);
  const only = (...intents: string[]): Understood => ({ commands: intents.map(bare), routedBy: "none", confidence: 1 });
  const hasPhoto = Boolean(message.photos?.length);
  const direct = hasPhoto && !message.payload ? undefined : directCommand(turn, readers);
  if (direct) return { commands: [direct], routedBy: "context", confidence: 1 };
  if (reading.words.length === 0) {
    const goesOn = memory.last.isOfFrame ? ["resume"] : [];
    return hasPhoto ? only("photo", ...goesOn) : only(goesOn[0] ?? (memory.last.subject ? "acknowledge" : "greeting"));
  }
  if (onlyCallsShop(turn)) return only("greeting");

  const understood = await readWords(turn, readers, deadline);
  // Words that are unclear beside a photo are about the photo, which staff will see.
  const clear = understood.commands.filter(({ kind }) => kind !== "unclear" || memory.last.isOfFrame);
  return hasPhoto ? { ...understood, commands: [bare("photo"), ...clear] } : understood;
}
