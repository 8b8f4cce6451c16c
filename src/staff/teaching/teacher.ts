import { randomUUID } from "node:crypto";
import type { Dialogs } from "../../dialogs/dialogs.js";
import { append, unique } from "../../domain/lists.js";
import { now } from "../../domain/time.js";
import type { Shop } from "../../shop/shop.js";
import type { Store } from "../../store/ports.js";
import type { Lesson, Miss } from "../../store/teaching.js";
import { anonymise } from "./anonymise.js";
import { Bin } from "./bin.js";
import { type Curriculum, curriculumOf, taughtIntentsOf } from "./curriculum.js";
import { type LessonDraft, nameFor } from "./draft.js";
import { textKey } from "./groups.js";
import type { Learner, LearntState } from "./learner.js";
import type { Misses } from "./misses.js";
import { isClean, playScripts, previewLesson, type TrialBot, type TrialBots } from "./preview.js";
import type { AcceptResult, ModelCorrection, TeachResult, TrialReply } from "./wire.js";

/** Tells every instance that the lessons have changed. */
export const LESSONS_TOPIC = "lessons";

export interface TeacherParts {
  store: Store;
  dialogs: Dialogs;
  shop: Shop;
  misses: Misses;
  learner: Learner;
  trialOf(learnt: LearntState): TrialBot;
}

type Example = Lesson["examples"][number];

/** What staff do with the messages that the bot missed. */
export class Teacher {
  readonly #trials = new WeakMap<LearntState, TrialBot>();

  constructor(private readonly parts: TeacherParts) {}

  /** The misses that no lesson has dealt with since. Undoing a lesson therefore brings its messages back. */
  async untaught(): Promise<Miss[]> {
    const [misses, lessons] = await Promise.all([this.parts.misses.all(), this.lessons()]);
    const taughtAt = new Map(
      lessons.flatMap(({ examples, except = [], at }) =>
        [...examples, ...except].map(({ text }) => [textKey(text), at]),
      ),
    );
    return misses.filter(({ text, at }) => at > (taughtAt.get(textKey(text)) ?? 0));
  }

  /** Oldest first. */
  lessons(): Promise<Lesson[]> {
    return this.parts.store.lessons.all();
  }

  async curriculum(): Promise<Curriculum> {
    return curriculumOf(await this.lessons(), this.parts.dialogs);
  }

  /** With `bin`, here and in `undo`, what goes can be restored under that id for a minute. */
  async dismiss(messages: string[], bin?: string): Promise<void> {
    const { store, misses } = this.parts;
    const keys = new Set(messages.map(textKey));
    const dismissed = (await misses.all()).filter(({ text }) => keys.has(textKey(text)));
    await new Bin(store).put(bin, { misses: dismissed });
    await store.misses.remove(dismissed.map(({ id }) => id));
  }

  /** Puts back what was removed, as it was, and says whether it was still kept. */
  async restore(bin: string): Promise<boolean> {
    const { store } = this.parts;
    const binned = await new Bin(store).get(bin);
    if (binned?.misses?.length) await store.misses.add(binned.misses);
    for (const lesson of binned?.lessons ?? []) await store.lessons.save(lesson);
    if (binned?.lessons) await this.#announce();
    return binned !== undefined;
  }

  /** What the bot says now, with no model. It changes nothing, and counts in no report. */
  try(text: string): Promise<TrialReply> {
    return this.#trialOf(this.parts.learner.inForce).ask(text);
  }

  /**
   * Tries a lesson and puts it in force. One that breaks a script, takes over everyday questions or does not do what it
   * says is only shown, unless staff `insist`. Gives nothing if the intent cannot be taught.
   */
  async teach(draft: LessonDraft, by: string): Promise<TeachResult | undefined> {
    const { id = randomUUID(), answer } = draft;
    const earlier = (await this.lessons()).filter((lesson) => lesson.id !== id);
    if (!this.#canBeTaught(draft, earlier)) return undefined;
    const same = taughtIntentsOf(earlier).find(
      (card) => card.answer?.title === answer?.title && card.answer?.vi === answer?.vi,
    );
    const intent = draft.intent ?? same?.intent ?? nameFor(answer?.title ?? "", id);
    const tried = await this.#lessonOf({ ...draft, id, intent }, by, earlier);
    const preview = await previewLesson(tried, await this.#trialsOf([...earlier, tried]), this.parts.dialogs);
    if (!isClean(preview) && !draft.insist) return { preview };
    await this.#save([tried]);
    return { lesson: id, preview };
  }

  /** Teaches the model's readings, with one trial for them all. One that cannot be taught is left out. */
  async accept(pairs: Pick<ModelCorrection, "text" | "meant">[], by: string, insist: boolean): Promise<AcceptResult> {
    const earlier = await this.lessons();
    const byIntent = new Map<string, string[]>();
    for (const { text, meant } of pairs)
      if (this.#canBeTaught({ intent: meant }, earlier)) append(byIntent, meant, text);
    const tried: Lesson[] = [];
    for (const [intent, messages] of byIntent)
      tried.push(await this.#lessonOf({ id: randomUUID(), intent, messages, except: [] }, by, earlier));
    const { broken } = await playScripts(await this.#trialsOf([...earlier, ...tried]));
    if (broken.length > 0 && !insist) return { count: 0, broken };
    await this.#save(tried);
    return { count: tried.flatMap(({ examples }) => examples).length, broken };
  }

  /** Takes back one change, and says whether there was one. An answer's only text takes its wordings along. */
  async undo(id: string, bin?: string): Promise<boolean> {
    const lessons = await this.lessons();
    const undone = lessons.find((lesson) => lesson.id === id);
    const others = lessons.filter((lesson) => lesson !== undone && lesson.intent === undone?.intent);
    const orphans = undone?.answer && !others.some(({ answer }) => answer) ? others : [];
    const removed = undone ? [undone, ...orphans] : [];
    await new Bin(this.parts.store).put(bin, { lessons: removed });
    return this.#remove(removed);
  }

  /** Takes back all that was taught of an intent, and says whether anything was. */
  async forget(intent: string): Promise<boolean> {
    return this.#remove((await this.lessons()).filter((lesson) => lesson.intent === intent));
  }

  #canBeTaught({ intent, answer }: Pick<LessonDraft, "intent" | "answer">, lessons: Lesson[]): boolean {
    const { intents } = this.parts.dialogs;
    if (intent === undefined || lessons.some((lesson) => lesson.intent === intent && lesson.answer)) return true;
    return !answer && intents.isInFiles(intent) && !intents.get(intent).internal;
  }

  async #lessonOf(
    draft: Pick<Lesson, "id" | "intent" | "answer" | "isWhole"> & Pick<LessonDraft, "messages" | "except">,
    by: string,
    earlier: Lesson[],
  ): Promise<Lesson> {
    const { id, intent, answer, isWhole, messages, except } = draft;
    const { shop, misses, learner } = this.parts;
    // A customer's words stay theirs through every edit, so that erasing them finds each copy.
    const sources = new Map<string, string[]>();
    for (const { text, conversation } of await misses.all()) append(sources, textKey(text), conversation);
    for (const { text, conversations } of earlier.flatMap((lesson) => [...lesson.examples, ...(lesson.except ?? [])]))
      for (const conversation of conversations) append(sources, textKey(text), conversation);
    const examplesOf = (texts: string[]): Example[] =>
      unique(texts.map((text) => anonymise(text, shop.reader))).map((text) => ({
        text,
        conversations: unique(sources.get(textKey(text)) ?? []),
      }));
    const examples = examplesOf(messages);
    // A written answer is looked for before the classifier is believed, so one that takes these must be told not to.
    const isMeaning = !answer && !learner.inForce.curriculum.answers.has(intent);
    const overrides = isMeaning ? unique(examples.flatMap(({ text }) => learner.answersTaking(text))) : [];
    return { id, at: now(), by, intent, examples, except: examplesOf(except), answer, isWhole, overrides };
  }

  async #trialsOf(lessons: Lesson[]): Promise<TrialBots> {
    const { learner } = this.parts;
    return { after: this.#trialOf(await learner.study(lessons)), before: this.#trialOf(learner.inForce) };
  }

  #trialOf(learnt: LearntState): TrialBot {
    const trial = this.#trials.get(learnt) ?? this.parts.trialOf(learnt);
    this.#trials.set(learnt, trial);
    return trial;
  }

  async #save(lessons: Lesson[]): Promise<void> {
    for (const lesson of lessons) await this.parts.store.lessons.save({ ...lesson, at: now() });
    await this.#announce();
  }

  async #remove(lessons: Lesson[]): Promise<boolean> {
    if (lessons.length === 0) return false;
    await this.parts.store.lessons.remove(lessons.map(({ id }) => id));
    await this.#announce();
    return true;
  }

  async #announce(): Promise<void> {
    await this.parts.store.events.publish(LESSONS_TOPIC, "");
    await this.parts.learner.catchUp();
  }
}
