import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Lesson } from "../../store/teaching.js";
import { textKey } from "./groups.js";
import type { TaughtIntent, WrittenAnswer } from "./wire.js";

/** A written answer, with the questions that it is for and those that it is not. */
export interface TaughtAnswer extends WrittenAnswer {
  wordings: string[];
  except: string[];
}

/** What the lessons add up to. */
export interface Curriculum {
  /** For the classifier, which written answers leave alone. */
  examples: { text: string; intent: string }[];
  /** By their intents' names. */
  answers: Map<string, TaughtAnswer>;
}

const textsOf = (examples: Lesson["examples"] = []): string[] => examples.map(({ text }) => text);
const distinct = (texts: string[]): string[] => [...new Map(texts.map((text) => [textKey(text), text])).values()];

/** All the lessons on each intent as one, the last changed first. Where two differ about a message, the later holds. */
export function taughtIntentsOf(lessons: Lesson[]): TaughtIntent[] {
  const cards = new Map<string, TaughtIntent>();
  for (const { id, at, by, intent, examples, except, answer, isWhole, overrides = [] } of lessons) {
    const [messages, earlier] = [textsOf(examples), cards.get(intent)];
    const keys = new Set(messages.map(textKey));
    const isOther = (text: string): boolean => !keys.has(textKey(text));
    for (const card of cards.values()) {
      if (card !== earlier) card.messages = card.messages.filter(isOther);
      if (overrides.includes(card.intent)) card.except = distinct([...card.except, ...messages]);
    }
    const kept = isWhole ? undefined : earlier;
    const excepted = new Set(textsOf(except).map(textKey));
    cards.delete(intent);
    cards.set(intent, {
      id,
      at,
      by,
      intent,
      answer: answer ?? earlier?.answer,
      messages: distinct([...(kept?.messages ?? []), ...messages]).filter((text) => !excepted.has(textKey(text))),
      except: distinct([...(kept?.except ?? []), ...textsOf(except)]).filter(isOther),
      changes: (earlier?.changes ?? 0) + 1,
    });
  }
  return [...cards.values()].filter(({ answer, messages }) => answer || messages.length > 0).reverse();
}

/** An intent that the shop has since taken out of its `dialogs/` takes its lessons with it. */
export function curriculumOf(lessons: Lesson[], { intents }: Dialogs): Curriculum {
  const curriculum: Curriculum = { examples: [], answers: new Map() };
  for (const { intent, answer, messages, except } of taughtIntentsOf(lessons).reverse()) {
    // A title only says what an answer is about, unless there is nothing else to go by.
    if (answer)
      curriculum.answers.set(intent, { ...answer, wordings: messages.length > 0 ? messages : [answer.title], except });
    else if (intents.isInFiles(intent)) curriculum.examples.push(...messages.map((text) => ({ text, intent })));
  }
  return curriculum;
}

/** As `intents.yaml` has them. `safer` is for a shop that also has the answer's wordings among its examples. */
export function definitionsOf({ answers }: Curriculum): Record<string, object> {
  const definition = ({ title, wordings, except }: TaughtAnswer): object => ({
    agent: "support",
    skill: "say",
    about: title,
    safer: "other_question",
    wordings,
    ...(except.length > 0 && { except }),
  });
  return Object.fromEntries([...answers].map(([name, answer]) => [name, definition(answer)]));
}

/** By their keys in `replies/`. */
export function taughtSentences({ answers }: Curriculum, language: "vi" | "en"): Map<string, string> {
  const sentences = new Map<string, string>();
  for (const [name, answer] of answers) {
    const text = answer[language];
    if (text) sentences.set(`say.${name}`, text).set(`label.${name}`, answer.title);
  }
  return sentences;
}

/** Makes these the dialogs' written answers, in place of those that it had. */
export function applyCurriculum({ intents, replies }: Dialogs, curriculum: Curriculum): void {
  intents.teach(definitionsOf(curriculum));
  replies.teach({ vi: taughtSentences(curriculum, "vi"), en: taughtSentences(curriculum, "en") });
}
