import PQueue from "p-queue";
import type { Dialogs } from "../../dialogs/dialogs.js";
import { plainExample } from "../../dialogs/examples.js";
import { inSlices } from "../../shop/slices.js";
import type { Lesson, LessonStore } from "../../store/teaching.js";
import { AnswerWeigher, writtenIn } from "../../understanding/answers/weigher.js";
import type { Interpreter } from "../../understanding/interpreter.js";
import type { Models } from "../../understanding/trained-models.js";
import type { Trainer } from "../../understanding/training/trainer.js";
import { applyCurriculum, type Curriculum, curriculumOf } from "./curriculum.js";

export interface LearntState {
  curriculum: Curriculum;
  models: Models;
}

export interface LearnerParts {
  lessons: LessonStore;
  trainer: Trainer;
  dialogs: Dialogs;
  interpreter: Interpreter;
}

const contentOf = ({ examples, answers }: Curriculum): string => JSON.stringify([examples, [...answers]]);

/** Keeps this instance's reader and answers in step with the stored lessons. */
export class Learner {
  /** False until the stored lessons have been learnt once. */
  hasCaughtUp = false;
  readonly #queue = new PQueue({ concurrency: 1 });
  #inForce: LearntState;
  /** A lesson is tried before it is stored, and need not be trained on twice. */
  #latest: LearntState;

  constructor(private readonly parts: LearnerParts) {
    this.#inForce = { curriculum: curriculumOf([], parts.dialogs), models: parts.trainer.base };
    this.#latest = this.#inForce;
  }

  get inForce(): LearntState {
    return this.#inForce;
  }

  /** What the bot would be with these lessons. It changes nothing that customers meet. */
  async study(lessons: Lesson[]): Promise<LearntState> {
    const { trainer, dialogs } = this.parts;
    const curriculum = curriculumOf(lessons, dialogs);
    const examples = JSON.stringify(curriculum.examples);
    const known = [this.#inForce, this.#latest].find((each) => JSON.stringify(each.curriculum.examples) === examples);
    if (known) return { curriculum, models: known.models };
    this.#latest = {
      curriculum,
      models: await trainer.refined(curriculum.examples.map(({ text, intent }) => plainExample(text, intent))),
    };
    return this.#latest;
  }

  /** Resolves once what is stored now is in force. Until then the bot answers as it did. */
  catchUp(): Promise<void> {
    const { lessons, dialogs, interpreter } = this.parts;
    return this.#queue.add(async () => {
      const learnt = await this.study(await lessons.all());
      if (contentOf(learnt.curriculum) !== contentOf(this.#inForce.curriculum)) {
        applyCurriculum(dialogs, learnt.curriculum);
        interpreter.use(learnt.models);
        this.#inForce = learnt;
      }
      await inSlices(writtenIn(dialogs), (intent) => this.#weigher.prepare(intent, dialogs));
      this.hasCaughtUp = true;
    });
  }

  /** The written answers in force that a text is sure to get. */
  answersTaking(text: string): string[] {
    const { dialogs } = this.parts;
    const weighed = writtenIn(dialogs).length > 0 ? this.#weigher.weigh(text, dialogs) : [];
    return weighed.filter(({ chance }) => chance >= this.#weigher.gate.sure).map(({ intent }) => intent.name);
  }

  get #weigher(): AnswerWeigher {
    return AnswerWeigher.of(this.parts.dialogs, this.parts.trainer.base);
  }
}
