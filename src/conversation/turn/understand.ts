import type { Turn } from "../../agents/skill.js";
import type { Intents } from "../../dialogs/intents.js";
import { situationOf } from "../../dialogue/situation.js";
import type { Command, Item } from "../../domain/command.js";
import { readPayload } from "../../domain/payload.js";
import type { RoutedBy } from "../../domain/turn.js";
import { foldAccents } from "../../language/accents.js";
import { hasMark, isMarked } from "../../language/spans.js";
import { isNamedAs } from "../../shop/search/choose.js";
import { productsNamed } from "../../shop/search/meant.js";
import { bareCommand, commandOf, consentIn, offerTaken, pickIn } from "../../understanding/commands.js";
import { withDescriptionsWhole } from "../../understanding/descriptions.js";
import type { Clause } from "../../understanding/intent-picker.js";
import type { TaggingContext } from "../../understanding/tagger/word-features.js";
import { ratingIn } from "./rating.js";
import { type AnswerSources, withWrittenAnswers } from "./written-answers.js";

export interface UnderstandParts extends AnswerSources {
  intents: Intents;
}

export interface Understanding {
  commands: Command[];
  routedBy: RoutedBy;
  /** The chance, from 0 to 1, of the least certain command. */
  confidence: number;
  /** How its words were read, where a model might read them better. */
  clauses?: Clause[];
}

const LEANING: Command["kind"][] = ["refer", "give", "withhold", "change", "remove", "undo", "resume", "agree"];

const settingOf = ({ memory, shop }: Turn): TaggingContext => ({
  situation: situationOf(memory),
  goods: shop.catalog.vocabulary.goods,
});

/** A text taken as one clause, in the conversation's situation. */
export function readWhole(text: string, turn: Turn, { interpreter }: UnderstandParts): Clause {
  return interpreter.wholeOf(turn.shop.reader.read(text), settingOf(turn));
}

/** "alo Nắng Mai ơi": the shop's name may be made of words that mean something else. */
function onlyCallsShop({ reading, shop }: Turn): boolean {
  if (!hasMark(reading, "hello")) return false;
  const name = shop.reader.lexicon.words(shop.profile.name).map(({ key }) => key);
  const rest = reading.words.filter((_, at) => !isMarked(reading, at, "opener", "closer", "hello"));
  return rest.length > 1 && rest.every(({ key }) => name.includes(key));
}

/** Where a channel shows no buttons, or by habit, people type what one says. */
function offerTyped({ reading, memory, voice, message }: Turn): string | undefined {
  if (message.payload || !memory.last.offer) return undefined;
  const typed = foldAccents(reading.text).trim();
  return memory.last.offer.intents.find((name) => foldAccents(voice.labelOf(name)) === typed);
}

/** A tap, a plain yes or no, a number from a list: what needs no classifier. */
function directCommand(turn: Turn, readers: UnderstandParts): Command | undefined {
  const { intents } = readers;
  const { message, reading, memory, shop } = turn;
  const payload = readPayload(message.payload);
  const offered = offerTaken(reading, payload, memory) ?? offerTyped(turn);
  if (!offered && memory.last.isModelsQuestion && !message.payload) return pickIn(reading, memory, intents);
  if (!offered)
    return (
      (message.payload ? undefined : pickIn(reading, memory, intents)) ?? consentIn(reading, payload, memory, intents)
    );
  const intent = intents.get(offered);
  const about = intent.internal ? "" : (memory.last.offer?.about ?? "");
  return commandOf({ ...readWhole(about, turn, readers), intent, certainty: "sure" }, shop.catalog.lexicon);
}

function readWords(turn: Turn, readers: UnderstandParts): Understanding {
  const clauses = withWrittenAnswers(readers.interpreter.clausesOf(turn.reading, settingOf(turn)), turn, readers);
  const { reading, shop, memory } = turn;
  const commands = withDescriptionsWhole(
    clauses.map((clause) => commandOf(clause, shop.catalog.lexicon)),
    {
      text: reading.text,
      catalog: shop.catalog,
      view: memory.shopping.view,
      intents: readers.intents,
    },
  );
  const byKeyword = clauses.every(({ intent, keywords }) => keywords.some(({ kin }) => kin === intent.kin));
  const leans = commands.every(({ kind }) => LEANING.includes(kind)) && turn.memory.last.subject !== undefined;
  return {
    commands,
    clauses,
    routedBy: leans ? "context" : byKeyword ? "keyword" : "classifier",
    confidence: Math.min(...clauses.map(({ chance }) => chance)),
  };
}

/** Beside a photo, "áo hồng này" is the one in the photo, and not whichever pink top the shop has. */
function ofPhoto(command: Command, { shop: { catalog } }: Turn): Command {
  if (!["ask", "refer", "add"].includes(command.kind) || !catalog.isRead) return command;
  const isOnlyKind = ({ name, description }: Item): boolean => {
    if (description) return false;
    const meant = productsNamed(name, catalog);
    if (meant.kind !== "found") return meant.kind === "not-sold" && (!meant.isSure || meant.near.length > 0);
    const [only, other] = meant.products;
    return !only || other !== undefined || !isNamedAs(name, only, catalog.index);
  };
  const items = command.details.items.map((item) =>
    isOnlyKind(item) ? { ...item, name: "", price: undefined } : item,
  );
  const [first = command.details.items[0], ...others] = items.filter((item, at) => at === 0 || item.name);
  // With no kind to look among, it is what the photo shows that is looked for.
  const intent = command.intent === "product_search" && !first.name ? "product_stock" : command.intent;
  // "cái này nữa" adds what the photo shows, and no more of what the cart has.
  if (command.kind === "refer" && first.count?.way === "more")
    return { ...command, kind: "add", intent: "buy", details: { ...command.details, items: [first, ...others] } };
  return { ...command, intent, details: { ...command.details, items: [first, ...others] } };
}

/** A message past the length limit is refused, unless what can be read of it is urgent. */
export function understandTooLong(turn: Turn, { intents, interpreter }: UnderstandParts): Understanding {
  const urgent = interpreter.urgentIn(turn.reading, settingOf(turn));
  const meant = urgent.length > 0 ? urgent : [intents.get("too_long")];
  return { commands: meant.map((intent) => bareCommand(intent, turn.reading)), routedBy: "none", confidence: 1 };
}

/** Turns a message into commands, with no model. */
export function understand(turn: Turn, readers: UnderstandParts): Understanding {
  const { message, reading, memory } = turn;
  const bare = (intent: string): Command => bareCommand(readers.intents.get(intent), reading);
  const only = (...intents: string[]): Understanding => ({
    commands: intents.map(bare),
    routedBy: "none",
    confidence: 1,
  });
  const hasPhoto = Boolean(message.photos?.length);
  const direct = hasPhoto && !message.payload ? undefined : directCommand(turn, readers);
  if (direct) return { commands: [direct], routedBy: "context", confidence: 1 };
  const rating = hasPhoto ? undefined : ratingIn(turn);
  if (rating) return only(rating);
  if (reading.words.length === 0) {
    const goesOn = memory.last.isOfFrame ? ["resume"] : [];
    return hasPhoto ? only("photo", ...goesOn) : only(goesOn[0] ?? (memory.last.subject ? "acknowledge" : "greeting"));
  }
  if (onlyCallsShop(turn)) return only("greeting");

  const understood = readWords(turn, readers);
  // Words that are unclear beside a photo are about the photo, which staff will see.
  const clear = understood.commands.filter(({ kind }) => kind !== "unclear" || memory.last.isOfFrame);
  if (!hasPhoto) return understood;
  return { ...understood, commands: [bare("photo"), ...clear.map((each) => ofPhoto(each, turn))], clauses: undefined };
}
