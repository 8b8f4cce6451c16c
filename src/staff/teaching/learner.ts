import PQueue from "p-queue";
import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Classifier } from "../../routing/classifier/model.js";
import type { Trainer } from "../../routing/classifier/trainer.js";
import { Judge } from "../../routing/judge.js";
import type { LocalRouter } from "../../routing/router.js";
import type { Shop } from "../../shop/shop.js";
import type { Lesson, LessonStore } from "../../store/teaching.js";
import { type Curriculum, curriculumOf, layOver } from "./curriculum.js";

export interface Learnt {
  curriculum: Curriculum;
  classifier: Classifier;
}

export interface LearnerParts {
  lessons: LessonStore;
  trainer: Trainer;
  dialogs: Dialogs;
  router: LocalRouter;
  shop: Shop;
}

const contentOf = ({ examples, answers }: Curriculum): string => JSON.stringify([examples, [...answers]]);

/** Keeps this instance's router and answers in step with the stored lessons. */
export class Learner {
  /** False until the stored lessons have been learnt once. */
  hasCaughtUp = false;
  readonly #queue = new PQueue({ concurrency: 1 });
  #inForce: Learnt;
  /** A lesson is tried before it is stored, and need not be trained on twice. */
  #latest: Learnt;

  constructor(private readonly parts: LearnerParts) {
    this.#inForce = { curriculum: curriculumOf([], parts.dialogs), classifier: parts.trainer.base };
    this.#latest = this.#inForce;
  }

  get inForce(): Learnt {
    return this.#inForce;
  }

  /** What the bot would be with these lessons. It changes nothing that customers meet. */
  async study(lessons: Lesson[]): Promise<Learnt> {
    const { trainer, dialogs, shop } = this.parts;
    const curriculum = curriculumOf(lessons, dialogs);
    const examples = JSON.stringify(curriculum.examples);
    const known = [this.#inForce, this.#latest].find((each) => JSON.stringify(each.curriculum.examples) === examples);
    if (known) return { curriculum, classifier: known.classifier };
    this.#latest = { curriculum, classifier: await trainer.refined(curriculum.examples, shop.reader) };
    return this.#latest;
  }

  /** Resolves once what is stored now is in force. Until then the bot answers as it did. */
  catchUp(): Promise<void> {
    const { lessons, dialogs, router } = this.parts;
    return this.#queue.add(async () => {
      const learnt = await this.study(await lessons.all());
      this.hasCaughtUp = true;
      if (contentOf(learnt.curriculum) === contentOf(this.#inForce.curriculum)) return;
      layOver(dialogs, learnt.curriculum);
      router.judge = new Judge(dialogs.intents, dialogs.lexicon, learnt.classifier);
      this.#inForce = learnt;
    });
  }
}
