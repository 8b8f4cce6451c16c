import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Intent } from "../../dialogs/intents.js";
import type { Models } from "../trained-models.js";
import { type AnswerGate, chanceOf, loadGate } from "./gate.js";
import { type AnswerProfile, isCloserTo, likenessOf, overlapOf, profileOf } from "./likeness.js";
import { Phraser, type Phrasing } from "./phrasing.js";

/** A written answer, and the chance that it answers a question. */
export interface WeighedAnswer {
  intent: Intent;
  chance: number;
}

interface Prepared {
  profile: AnswerProfile;
  wordings: Phrasing[];
  except: Phrasing[];
}

const PLACEHOLDER = /\{\w+\}/g;
const weighers = new WeakMap<Models, AnswerWeigher>();

export const writtenIn = ({ intents }: Dialogs): Intent[] => intents.all.filter(({ wordings }) => wordings.length > 0);

/** Weighs each written answer by itself, so none has any bearing on another's chance. */
export class AnswerWeigher {
  readonly gate: AnswerGate = loadGate();
  readonly #phraser: Phraser;
  readonly #prepared = new WeakMap<Intent, Prepared>();

  private constructor(dialogs: Dialogs, models: Models) {
    this.#phraser = new Phraser(dialogs, models);
  }

  /** The same one whatever the classifier has since been taught. */
  static of(dialogs: Dialogs, models: Models): AnswerWeigher {
    const { untaught = models } = models;
    const weigher = weighers.get(untaught) ?? new AnswerWeigher(dialogs, untaught);
    weighers.set(untaught, weigher);
    return weigher;
  }

  /** Those that have anything to do with a question, best first. */
  weigh(text: string, dialogs: Dialogs): WeighedAnswer[] {
    const question = this.#phraser.phrasingOf(text);
    return writtenIn(dialogs)
      .map((intent) => ({ intent, chance: this.#chanceOf(question, this.prepare(intent, dialogs)) }))
      .filter(({ chance }) => chance > 0)
      .sort((a, b) => b.chance - a.chance);
  }

  /** Whether a passage of the shop's pages is more on a question than a written answer is. */
  prefers(passage: string, text: string, intent: Intent, dialogs: Dialogs): boolean {
    const { profile } = this.prepare(intent, dialogs);
    return isCloserTo(this.#phraser.remembered(passage), this.#phraser.phrasingOf(text), profile);
  }

  /** Reads an answer's texts, which its first question would otherwise wait for. */
  prepare(intent: Intent, { replies }: Dialogs): Prepared {
    const known = this.#prepared.get(intent);
    if (known) return known;
    const read = (text: string): Phrasing => this.#phraser.remembered(text);
    const answer = replies.template("vi", `say.${intent.name}`)?.replace(PLACEHOLDER, "") ?? "";
    const wordings = intent.wordings.map(read);
    const profile = profileOf(wordings, read(intent.about), read(answer));
    const prepared = { profile, wordings, except: intent.except.map(read) };
    this.#prepared.set(intent, prepared);
    return prepared;
  }

  #chanceOf(question: Phrasing, { profile, wordings, except }: Prepared): number {
    const isSame = ({ key }: Phrasing): boolean => key !== "" && key === question.key;
    if (except.some(isSame)) return 0;
    if (wordings.some(isSame)) return 1;
    const nearest = (texts: Phrasing[]): number => Math.max(0, ...texts.map((text) => overlapOf(question, text)));
    const chance = chanceOf(likenessOf(question, profile), this.gate.weights);
    return chance > 0 && nearest(except) > nearest(wordings) ? 0 : chance;
  }
}
