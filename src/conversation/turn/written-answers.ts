import type { Turn } from "../../agents/skill.js";
import type { Dialogs } from "../../dialogs/dialogs.js";
import { type Intent, shopsForGoods } from "../../dialogs/intents.js";
import { focusOf } from "../../dialogue/situation.js";
import type { IntentCommand } from "../../domain/command.js";
import { purchaseIn } from "../../domain/frames.js";
import { highest } from "../../domain/lists.js";
import type { Reading } from "../../domain/reading.js";
import { isQuestion } from "../../language/questions.js";
import { hasEntity, hasMark, holds, marksOf } from "../../language/spans.js";
import { AnswerWeigher, type WeighedAnswer, writtenIn } from "../../understanding/answers/weigher.js";
import type { Clause } from "../../understanding/intent-picker.js";
import type { Interpreter } from "../../understanding/interpreter.js";

export interface AnswerSources {
  dialogs: Dialogs;
  interpreter: Interpreter;
}

/** An answer that staff wrote. Its `intent` says it word for word. */
export interface NearAnswer {
  intent: string;
  title: string;
  text: string;
}

/** Below this chance an answer is not worth a model's reading. */
const FAINT = 0.02;
/** Commands that only talk. Any other moves business on, and is not given up for words that ask nothing. */
const TALK: IntentCommand[] = ["ask", "chat", "refer"];

/** The written answers nearest to a question, best first, for a model to read. They may not answer it. */
export function nearestAnswers(reading: Reading, { dialogs, interpreter }: AnswerSources, count = 3): NearAnswer[] {
  if (writtenIn(dialogs).length === 0) return [];
  const near = AnswerWeigher.of(dialogs, interpreter.models).weigh(reading.text, dialogs);
  return near
    .filter(({ chance }) => chance >= FAINT)
    .slice(0, count)
    .map(({ intent: { name, about } }) => ({
      intent: name,
      title: about,
      text: dialogs.replies.template("vi", `say.${name}`) ?? "",
    }));
}

const asks = ({ reading }: Clause): boolean => isQuestion(reading) || hasMark(reading, "asking");

/** No lesson stands between a customer and their order, a person, or the answer that the bot is waiting for. */
function isOpenToLessons(clause: Clause, { memory }: Turn): boolean {
  const { intent, keywords, reading, certainty } = clause;
  const callsStaff = intent.command === "staff" && keywords.includes(intent);
  if (intent.urgent || callsStaff || hasEntity(reading, "orderCode")) return false;
  const isBusy = focusOf(memory) !== undefined || purchaseIn(memory.frames) !== undefined;
  const isPlainQuestion = intent.command === "ask" && certainty !== "unclear";
  return !isBusy || asks(clause) || isPlainQuestion || intent.command === "note";
}

/** Finds the written answer to each clause of one message. */
class Lookup {
  readonly #weigher: AnswerWeigher;

  constructor(
    private readonly turn: Turn,
    private readonly sources: AnswerSources,
  ) {
    this.#weigher = AnswerWeigher.of(sources.dialogs, sources.interpreter.models);
  }

  /** The best answer to a text, if it is likely. */
  likely(text: string): WeighedAnswer | undefined {
    const [best] = this.#weigher.weigh(text, this.sources.dialogs);
    return best && best.chance >= this.#weigher.gate.likely ? best : undefined;
  }

  isSure(found: WeighedAnswer, clause: Clause): boolean {
    if (found.chance === 1) return true;
    if (this.#isOnlyOfGoods(found, clause)) return false;
    const isSure = found.chance >= this.#weigher.gate.sure;
    const passage = clause.intent.kin === "policy" ? this.#passageFor(clause.reading, clause) : undefined;
    if (passage === undefined) return isSure;
    const overrules = this.#overrules(found.intent, passage, clause);
    if (isSure === overrules) return isSure;
    // With only one of the two in its favour, a lesson gives way to a page that is more on the question.
    return !this.#weigher.prefers(passage, clause.reading.text, found.intent, this.sources.dialogs);
  }

  /** Whether the bot would say that it does not know, or has not understood. */
  hasNothingElse(clause: Clause): boolean {
    const looksInPages = ["pages", "out_of_scope"].includes(clause.intent.skill);
    return clause.certainty === "unclear" || (looksInPages && !this.#passageFor(clause.reading, clause));
  }

  /** Neither "cọ trang điểm", where the shop sells that, nor "có bán phấn để trang điểm" asks for its make-up service. */
  #isOnlyOfGoods({ intent: answer }: WeighedAnswer, { intent, reading, certainty }: Clause): boolean {
    const { words } = reading;
    const isOfGoods = intent.kin === "goods" || intent.command === "add";
    const purposes = certainty !== "unclear" && shopsForGoods(intent) ? marksOf(reading, "purpose") : [];
    const names = [
      ...(isOfGoods ? this.turn.shop.catalog.vocabulary.goods.namesIn(words) : []),
      ...purposes.filter(({ exact, from }) => exact && from > 0).map(({ from }) => ({ from, to: words.length })),
    ];
    if (names.length === 0) return false;
    const rest = words.filter((_, at) => !names.some((name) => holds(name, at))).map(({ text }) => text);
    const weighed = this.#weigher.weigh(rest.join(" "), this.sources.dialogs);
    return !weighed.some((each) => each.intent === answer && each.chance >= FAINT);
  }

  /** A lesson has overruled the passage that most of its own wordings would get. */
  #overrules({ wordings }: Intent, passage: string, clause: Clause): boolean {
    const getsIt = (text: string): boolean => this.#passageFor(this.turn.shop.reader.read(text), clause) === passage;
    return wordings.filter(getsIt).length > wordings.length / 2;
  }

  #passageFor(reading: Reading, { intent: { topic } }: Clause): string | undefined {
    const evidence = this.turn.shop.pages.answer({ reading, topic });
    return evidence.kind === "sure" ? evidence.text : undefined;
  }
}

function givenTo({ intent, chance }: WeighedAnswer, { reading }: Clause): Clause {
  const rivals = [{ intent, chance }];
  return {
    reading: { ...reading, tags: [] },
    intent,
    chance,
    ownChance: chance,
    certainty: "sure",
    rivals,
    keywords: [],
  };
}

/** The clauses, with each that a written answer surely answers given to it. One that is only likely is offered. */
export function withWrittenAnswers(clauses: Clause[], turn: Turn, sources: AnswerSources): Clause[] {
  const open = writtenIn(sources.dialogs).length > 0 ? clauses.filter((each) => isOpenToLessons(each, turn)) : [];
  if (open.length === 0) return clauses;
  const lookup = new Lookup(turn, sources);
  const found = new Map(open.map((clause) => [clause, lookup.likely(clause.reading.text)]));
  // A story may tell half of what is asked, and its question the other half.
  const whole = clauses.length > 1 && open.length === clauses.length ? lookup.likely(turn.reading.text) : undefined;
  const [nearest] = highest(open, (clause) => found.get(clause)?.chance ?? Number(asks(clause)) * FAINT);
  if (whole && nearest && whole.chance > (found.get(nearest)?.chance ?? 0)) found.set(nearest, whole);

  const sure = new Map(
    [...found].flatMap(([clause, best]) => (best && lookup.isSure(best, clause) ? [[clause, best] as const] : [])),
  );
  const said = new Set<Intent>();
  return clauses.flatMap((clause): Clause | Clause[] => {
    const [answer, guess] = [sure.get(clause), found.get(clause)];
    if (answer) {
      // A wish for the cart, such as gift wrap, must still reach staff.
      const kept = clause.intent.command === "note" && purchaseIn(turn.memory.frames) ? [clause] : [];
      const isRepeat = said.has(answer.intent);
      said.add(answer.intent);
      return isRepeat ? kept : [givenTo(answer, clause), ...kept];
    }
    const isTalk = TALK.includes(clause.intent.command) || clause.certainty !== "sure";
    const isSameSubject = [...sure.values()].some(({ intent }) => intent === guess?.intent);
    const isStory = isTalk && !asks(clause) && (clause.certainty !== "sure" || clause.keywords.length === 0);
    if (sure.size > 0 && found.has(clause) && (isStory || isSameSubject)) return [];
    return guess && lookup.hasNothingElse(clause) ? { ...clause, certainty: "unclear", rivals: [guess] } : clause;
  });
}
