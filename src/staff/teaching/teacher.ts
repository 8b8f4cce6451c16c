import { randomUUID } from "node:crypto";
import type { Dialogs } from "../../dialogs/dialogs.js";
import { unique } from "../../domain/lists.js";
import { now } from "../../domain/time.js";
import type { Shop } from "../../shop/shop.js";
import type { Store } from "../../store/ports.js";
import type { Lesson, Miss } from "../../store/teaching.js";
import { anonymise } from "./anonymise.js";
import { type Curriculum, curriculumOf } from "./curriculum.js";
import { type Draft, nameFor } from "./draft.js";
import { groupMisses, textKey } from "./groups.js";
import type { Learner, Learnt } from "./learner.js";
import type { Misses } from "./misses.js";
import type { BrokenScript, Group, Preview, Taught } from "./wire.js";

/** Tells every instance that the lessons have changed. */
export const LESSONS_TOPIC = "lessons";

/** A bot that knows certain lessons, and whose conversations reach nobody. */
export interface Trial {
  /** The reply to a customer who has just been greeted and says this. */
  ask(text: string): Promise<{ reply: string; intents: string[] }>;
  /** Plays the shop's scripted conversations, or only those of these names. */
  play(names?: string[]): Promise<{ played: number; broken: BrokenScript[] }>;
}

export interface TeacherParts {
  store: Store;
  dialogs: Dialogs;
  shop: Shop;
  misses: Misses;
  learner: Learner;
  trialOf(learnt: Learnt): Trial;
}

const REPLIES_SHOWN = 5;

/** What staff do with the messages that the bot missed. */
export class Teacher {
  constructor(private readonly parts: TeacherParts) {}

  /** The misses that no lesson has dealt with since. Undoing a lesson therefore brings its messages back. */
  async groups(): Promise<Group[]> {
    const [misses, lessons] = await Promise.all([this.parts.misses.all(), this.lessons()]);
    const taughtAt = new Map(lessons.flatMap(({ examples, at }) => examples.map(({ text }) => [textKey(text), at])));
    return groupMisses(misses.filter(({ text, at }) => at > (taughtAt.get(textKey(text)) ?? 0)));
  }

  /** Oldest first. */
  lessons(): Promise<Lesson[]> {
    return this.parts.store.lessons.all();
  }

  async curriculum(): Promise<Curriculum> {
    return curriculumOf(await this.lessons(), this.parts.dialogs);
  }

  dismiss(messages: string[]): Promise<void> {
    const keys = new Set(messages.map(textKey));
    return this.parts.misses.removeWhere(({ text }) => keys.has(textKey(text)));
  }

  /**
   * Tries a lesson and puts it in force. One that breaks a script, or does not do what it says, is only shown unless
   * staff `insist`. Gives nothing if the intent cannot be taught.
   */
  async teach(draft: Draft, by: string): Promise<Taught | undefined> {
    const { store, learner, misses } = this.parts;
    const earlier = await this.lessons();
    if (!this.#canBeTaught(draft, earlier)) return undefined;
    const tried = this.#lessonOf(draft, by, await misses.all());
    const preview = await this.#preview(tried, await learner.study([...earlier, tried]));
    const isClean = preview.broken.length === 0 && preview.replies.every(({ isAsTaught }) => isAsTaught);
    if (!isClean && !draft.insist) return { preview };
    const lesson = { ...tried, at: now() };
    await store.lessons.save(lesson);
    await this.#announce();
    return { lesson: lesson.id, preview };
  }

  /** Gives the lesson that was undone. The last wording of an answer takes along the messages later added to it. */
  async undo(id: string): Promise<Lesson | undefined> {
    const lessons = await this.lessons();
    const undone = lessons.find((lesson) => lesson.id === id);
    if (!undone) return undefined;
    const others = lessons.filter((lesson) => lesson !== undone && lesson.intent === undone.intent);
    const orphans = undone.answer && !others.some(({ answer }) => answer) ? others : [];
    await this.parts.store.lessons.remove([id, ...orphans.map((lesson) => lesson.id)]);
    await this.#announce();
    return undone;
  }

  #canBeTaught({ intent, answer }: Draft, lessons: Lesson[]): boolean {
    const { intents } = this.parts.dialogs;
    if (intent === undefined || lessons.some((lesson) => lesson.intent === intent && lesson.answer)) return true;
    return !answer && intents.isInFiles(intent) && !intents.get(intent).internal;
  }

  #lessonOf({ messages, intent, answer }: Draft, by: string, misses: Miss[]): Lesson {
    const examples = unique(messages.map((text) => anonymise(text, this.parts.shop.reader))).map((text) => {
      const key = textKey(text);
      const written = misses.filter((miss) => textKey(miss.text) === key);
      return { text, conversations: unique(written.map(({ conversation }) => conversation)) };
    });
    return { id: randomUUID(), at: now(), by, intent: intent ?? nameFor(answer?.title ?? ""), examples, answer };
  }

  async #preview({ intent, examples, answer }: Lesson, learnt: Learnt): Promise<Preview> {
    const { trialOf, learner } = this.parts;
    const trial = trialOf(learnt);
    const texts = unique([...examples.map(({ text }) => text), ...(answer ? [answer.title] : [])]);
    const replies: Preview["replies"] = [];
    for (const said of texts.slice(0, REPLIES_SHOWN)) {
      const { reply, intents } = await trial.ask(said);
      replies.push({ said, reply, isAsTaught: intents.includes(intent) });
    }
    const { played, broken } = await trial.play();
    if (broken.length === 0) return { replies, played, broken };
    const before = await trialOf(learner.inForce).play(broken.map(({ name }) => name));
    return { replies, played, broken: broken.filter(({ name }) => !before.broken.some((each) => each.name === name)) };
  }

  async #announce(): Promise<void> {
    await this.parts.store.events.publish(LESSONS_TOPIC, "");
    await this.parts.learner.catchUp();
  }
}
