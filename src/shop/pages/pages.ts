import { highest, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Reading } from "../../domain/reading.js";
import type { Lexicon } from "../../language/lexicon.js";
import { isDeliveryCharge, isOnBulk } from "./charges.js";
import { CUES } from "./cues.js";
import { ExcerptIndex, type IndexedExcerpt } from "./excerpt-index.js";
import { candidatesFor, type ExcerptCandidate, isBesideThePoint, isRelated, treatsTopic } from "./gate/features.js";
import { chanceOf, type Judge, loadGate, type PageGate, ranked, winnerOf } from "./gate/gate.js";
import { pointedText } from "./pointed.js";
import { type PageQuestion, questionOf, STEPS, sortOf, type WeighedQuestion } from "./question.js";
import type { Page } from "./reading/page.js";
import { namesWhole, readAsWritten } from "./terms.js";

export type { PageQuestion };

export interface Quote {
  page: string;
  /** The page's title, where the passage has no heading of its own. */
  heading: string;
  /** Ready to send: plain, never empty, at most 410 characters, and with the lead-in or heading that it needs. */
  text: string;
}

/** On `likely`, ask whether the heading is what was meant. */
export type PageMatch = ({ kind: "sure" | "likely" } & Quote) | { kind: "none" };

const quoteOf = ({ page, heading, text }: Quote): Quote => ({ page, heading, text });

const isUnderTopic = (each: ExcerptCandidate): boolean => treatsTopic(each) && Boolean(each.features.topicOver);

/** The shop's own policy and FAQ pages. */
export class Pages {
  /** Each page as Markdown, with its tables. */
  readonly documents: { title: string; markdown: string }[];
  readonly #index: ExcerptIndex;
  #charges?: IndexedExcerpt[];

  constructor(
    pages: Page[],
    private readonly lexicon: Lexicon,
    private readonly gate: PageGate = loadGate(),
  ) {
    this.documents = pages.map(({ title, markdown }) => ({ title, markdown }));
    this.#index = new ExcerptIndex(pages, lexicon);
  }

  /** What the pages say to a question, and how far that can be trusted. */
  answer(question: PageQuestion): PageMatch {
    const { sure, likely } = this.gate;
    const onTopic = this.#verdict(question);
    // A topic that the customer's own words do not name is only a guess, and may hide the answer.
    const isGuess = onTopic.chance < sure && question.topic.length > 0 && !onTopic.namesTopic;
    const anywhere = isGuess ? this.#verdict({ ...question, topic: [] }) : onTopic;
    const { winner, chance, text } = anywhere.chance > onTopic.chance ? anywhere : onTopic;
    if (!winner || chance < likely) return { kind: "none" };
    return { kind: chance >= sure ? "sure" : "likely", ...quoteOf({ ...winner.excerpt, text }) };
  }

  /** What the pages say on a subject that code brings up. A mention under another subject does not count. */
  on(topic: string[]): Quote | undefined {
    const text = topic[0] ?? "";
    const reading = { text, ...readAsWritten(text, this.lexicon), entities: [] };
    return this.#best({ reading, topic }, treatsTopic);
  }

  /** What the pages charge for delivering goods by one of these names, or else for bulky goods if `orBulky`. */
  surchargeOn(names: string[], orBulky: boolean): Quote | undefined {
    this.#charges ??= this.#index.excerpts.filter(isDeliveryCharge);
    const isForThem = ({ focus }: IndexedExcerpt): boolean =>
      names.some((name) => namesWhole(focus, name, this.lexicon));
    const found = this.#charges.find(isForThem) ?? (orBulky ? this.#charges.find(isOnBulk) : undefined);
    return found && quoteOf(found);
  }

  /** The discounts for buying many, with all their steps. */
  quantityDiscounts(): Quote | undefined {
    const stepsIn = ({ lines }: IndexedExcerpt): number => lines.filter(({ gives }) => gives.has(STEPS)).length;
    const giving = this.#index.excerpts.filter((each) => stepsIn(each) > 0 && !each.refuses);
    const [fullest] = highest(highest(giving, stepsIn), ({ text }) => -text.length);
    return fullest && quoteOf(fullest);
  }

  /** What comes nearest to a question in the sections that are headed with its topic. It may not answer. */
  nearest(question: PageQuestion): Quote | undefined {
    return this.#best(question, isUnderTopic);
  }

  /** The passage on a question's topic that grants something within so many days. */
  granting(days: number, question: PageQuestion): Quote | undefined {
    const period = new RegExp(`(?<![-–\\d] ?)\\b0?${days} (ngày|days)`, "i");
    return this.#best(question, (each) => treatsTopic(each) && !each.excerpt.refuses && period.test(each.excerpt.body));
  }

  /** A rule on the topic that singles out goods by one of these names: a section headed with them, or a refusal that lists them. */
  singlingOut(names: string[], asked: PageQuestion): Quote | undefined {
    const { candidates, ranking, question } = this.#contest(asked);
    const hasName = (text: string): boolean => names.some((name) => namesWhole(text, name, this.lexicon));
    const isOnlyOnTopic = ({ subjects: { over, own } }: IndexedExcerpt): boolean =>
      [...over, ...own].every((subject) => question.subjects.includes(subject));
    const isForThem = ({ heading, focus, refuses }: IndexedExcerpt): boolean =>
      focus !== "" && (hasName(heading) || ((refuses || CUES.layout.refusal.test(focus)) && hasName(focus)));
    const [best] = ranked(
      candidates.filter((each) => treatsTopic(each) && isOnlyOnTopic(each.excerpt) && isForThem(each.excerpt)),
      ranking,
    );
    return best && quoteOf({ ...best.excerpt, text: pointedText(best.excerpt, question) });
  }

  /** The best excerpts for a model to read, none of them part of an earlier one. They may not answer. */
  candidates(reading: Reading, topic: string[], count: number): Quote[] {
    const chosen: Quote[] = [];
    const { candidates, ranking } = this.#contest({ reading, topic });
    for (const { excerpt } of ranked(candidates.filter(isRelated), ranking)) {
      if (chosen.length >= count) break;
      const isSaid = chosen.some(
        ({ heading, text }) => heading === excerpt.heading && text.includes(excerpt.focus || excerpt.body),
      );
      if (!isSaid) chosen.push(quoteOf(excerpt));
    }
    return chosen;
  }

  #best(question: PageQuestion, counts: (candidate: ExcerptCandidate) => boolean): Quote | undefined {
    const { candidates, ranking } = this.#contest(question);
    const [best] = ranked(candidates.filter(counts), ranking);
    return best && quoteOf(best.excerpt);
  }

  #verdict(asked: PageQuestion): { winner?: ExcerptCandidate; chance: number; text: string; namesTopic: boolean } {
    const { candidates, ranking, trust, question } = this.#contest(asked);
    const best = winnerOf(candidates, ranking, question);
    const winner = best && asked.isOnGoods && isBesideThePoint(best) ? undefined : best;
    const [chance, text] = winner ? [chanceOf(winner, trust), winner.text] : [0, ""];
    return { winner, chance, text, namesTopic: question.named.length > 0 };
  }

  #contest(asked: PageQuestion): Judge & { candidates: ExcerptCandidate[]; question: WeighedQuestion } {
    const question = questionOf(asked, this.#index, this.lexicon);
    const candidates = this.#forProduct(candidatesFor(question, this.#index), asked.product);
    return { ...this.gate[sortOf(question)], candidates, question };
  }

  /** Where the pages have a heading for the product's kind, those for other kinds are not about it. */
  #forProduct(candidates: ExcerptCandidate[], product?: Product): ExcerptCandidate[] {
    if (!product) return candidates;
    const { lexicon } = this;
    const [kind] = lexicon.words(product.name);
    const headings = unique(candidates.map(({ excerpt }) => excerpt.heading));
    const isOwn = (heading: string): boolean => lexicon.words(heading).some(({ text }) => text === kind?.text);
    const namesGoods = (heading: string): boolean =>
      lexicon.mark(lexicon.words(heading)).some((mark) => mark.kind === "productSynonyms" && mark.exact);
    const others = headings.some(isOwn) ? headings.filter((heading) => !isOwn(heading) && namesGoods(heading)) : [];
    return candidates.filter(({ excerpt }) => !others.includes(excerpt.heading));
  }
}
