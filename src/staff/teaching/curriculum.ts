import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Lesson } from "../../store/teaching.js";
import { textKey } from "./groups.js";
import type { WrittenAnswer } from "./wire.js";

/** What the lessons add up to. Where two differ about a message or an answer, the later one holds. */
export interface Curriculum {
  examples: { text: string; intent: string }[];
  /** By their intents' names. */
  answers: Map<string, WrittenAnswer>;
}

/** An intent that the shop has since taken out of its `dialogs/` takes its lessons with it. */
export function curriculumOf(lessons: Lesson[], { intents }: Dialogs): Curriculum {
  const answers = new Map(lessons.flatMap(({ intent, answer }) => (answer ? [[intent, answer] as const] : [])));
  const titles = [...answers].map(([intent, { title }]) => ({ text: title, intent }));
  const messages = lessons
    .filter(({ intent }) => answers.has(intent) || intents.isInFiles(intent))
    .flatMap(({ intent, examples }) => examples.map(({ text }) => ({ text, intent })));
  const byText = new Map([...titles, ...messages].map((example) => [textKey(example.text), example]));
  return { examples: [...byText.values()], answers };
}

/** As `intents.yaml` has them. A message that is only somewhat like the examples is looked up in the shop's pages. */
export function definitionsOf({ answers }: Curriculum): Record<string, Record<string, string>> {
  const definition = (about: string): Record<string, string> => ({
    agent: "support",
    skill: "say",
    about,
    safer: "other_question",
  });
  return Object.fromEntries([...answers].map(([name, { title }]) => [name, definition(title)]));
}

/** By their keys in `replies/`. */
export function sentencesOf({ answers }: Curriculum, language: "vi" | "en"): Map<string, string> {
  const sentences = new Map<string, string>();
  for (const [name, answer] of answers) {
    const text = answer[language];
    if (text) sentences.set(`say.${name}`, text).set(`label.${name}`, answer.title);
  }
  return sentences;
}

/** Makes these the dialogs' written answers, in place of those that it had. */
export function layOver({ intents, replies }: Dialogs, curriculum: Curriculum): void {
  intents.teach(definitionsOf(curriculum));
  replies.teach({ vi: sentencesOf(curriculum, "vi"), en: sentencesOf(curriculum, "en") });
}
