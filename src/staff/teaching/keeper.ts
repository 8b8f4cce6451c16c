import type { Store } from "../../store/ports.js";
import type { Lesson } from "../../store/teaching.js";
import type { PersonalDataKeeper } from "../feature.js";
import { Bin } from "./bin.js";
import type { Misses } from "./misses.js";
import { LESSONS_TOPIC } from "./teacher.js";

type Example = Lesson["examples"][number];

const examplesIn = ({ examples, except = [] }: Lesson): Example[] => [...examples, ...except];

const isFrom = (example: Example, conversations: string[]): boolean =>
  example.conversations.some((conversation) => conversations.includes(conversation));

/** An example stays if staff wrote it, or another customer wrote the same. */
function without(example: Example, erased: string[]): Example | [] {
  const conversations = example.conversations.filter((conversation) => !erased.includes(conversation));
  return conversations.length > 0 || !isFrom(example, erased) ? { ...example, conversations } : [];
}

/** Customers' words are kept as misses, and as the examples of lessons. */
export function teachingKeeper(store: Store, misses: Misses): PersonalDataKeeper {
  const { lessons, events } = store;
  return {
    name: "teaching",
    async export(conversations) {
      const missed = (await misses.all()).filter(({ conversation }) => conversations.includes(conversation));
      const taught = (await lessons.all()).flatMap(examplesIn).filter((each) => isFrom(each, conversations));
      return { missed: missed.map(({ text }) => text), taught: taught.map(({ text }) => text) };
    },
    async erase(conversations) {
      await new Bin(store).empty();
      await misses.removeWhere(({ conversation }) => conversations.includes(conversation));
      for (const lesson of await lessons.all()) {
        if (!examplesIn(lesson).some((example) => isFrom(example, conversations))) continue;
        const examples = lesson.examples.flatMap((example) => without(example, conversations));
        const except = lesson.except?.flatMap((example) => without(example, conversations));
        await (examples.length > 0 || except?.length || lesson.answer || lesson.isWhole
          ? lessons.save({ ...lesson, examples, except })
          : lessons.remove([lesson.id]));
        await events.publish(LESSONS_TOPIC, "");
      }
    },
  };
}
