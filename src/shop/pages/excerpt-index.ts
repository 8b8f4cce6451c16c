import { append, unique } from "../../domain/lists.js";
import type { Lexicon } from "../../language/lexicon.js";
import { indexesOf } from "../../language/spans.js";
import { CUES } from "./cues.js";
import { type Excerpt, excerptsOf, sentencesIn } from "./excerpts.js";
import type { Page, Passage } from "./reading/page.js";
import {
  caseOf,
  cuesIn,
  GOODS,
  groupId,
  idsOf,
  impliedBy,
  kindsIn,
  readAsWritten,
  subjectsOf,
  type Term,
  termsOf,
} from "./terms.js";

type Ids = Set<string>;

export interface IndexedExcerpt extends Excerpt {
  page: string;
  heading: string;
  passage: Passage;
  /** Its passage's place on the page, from 0. */
  order: number;
  /** Its own place in the passage, from 0. */
  position: number;
  /** The term ids of each of its parts. `context` has all that is sent or stands over it. */
  ids: Record<"start" | "focus" | "body" | "leadIn" | "heading" | "above" | "context" | "passage", Ids>;
  /** For each telling word of the heading, the label and the focus, the ids of the terms that it is part of. */
  words: Record<"heading" | "label" | "focus", string[][]>;
  /** The kinds of answer in its body. */
  gives: Set<string>;
  /** Each sentence or entry of its body, with the term ids of all that stands over it too. */
  lines: { text: string; own: Ids; denied: Ids; ids: Pick<Ids, "has">; gives: Set<string> }[];
  /** The kinds of answer that its heading and lead-in promise. */
  promises: Set<string>;
  /** The wide subjects of what stands nearest over it, and of its own words. */
  subjects: Record<"over" | "own", string[]>;
  /** The one case that it is for, by its heading or else by its own words. */
  case?: string;
  /** The special schemes, such as instalments, that it stands under and that it begins with. */
  schemes: Record<"over" | "own", string[]>;
  /** It says what is not done, or stands under something that does. */
  refuses: boolean;
  /** It defines a word or gives examples. */
  isGloss: boolean;
  /** It is a note, or stands under one. */
  isSideNote: boolean;
  /** Its focus or heading is on particular goods. */
  namesGoods: boolean;
}

/** What a sentence is about is mostly among its first words. */
const OPENING_WORDS = 6;
const OPENING_LETTERS = 50;
/** Keeps the kinds of answer apart from term ids. */
const KIND = "?";

const linesOf = (text: string): string[] => text.split("\n").flatMap(sentencesIn);

function tellingWords(terms: Term[]): string[][] {
  const telling = terms.filter(({ kind }) => kind === "word");
  return telling.map(({ from }) => idsOf(terms.filter((term) => indexesOf(term).includes(from))));
}

/** Which excerpts have which terms, and how telling each term is. */
export class ExcerptIndex {
  readonly excerpts: IndexedExcerpt[];
  readonly #having = new Map<string, IndexedExcerpt[]>();
  readonly #passageCounts = new Map<string, number>();
  readonly #compounds = new Set<string>();
  readonly #passages: number;

  constructor(pages: Page[], lexicon: Lexicon) {
    const read = new Map<string, Term[]>();
    const termsIn = (text: string): Term[] => {
      if (!read.has(text)) read.set(text, termsOf(readAsWritten(text, lexicon), lexicon));
      return read.get(text) ?? [];
    };
    this.excerpts = pages.flatMap((page) =>
      page.passages.flatMap((passage) => indexed(page, passage, termsIn, lexicon)),
    );
    for (const excerpt of this.excerpts) {
      for (const id of excerpt.ids.context) append(this.#having, id, excerpt);
    }
    for (const [id, having] of this.#having)
      this.#passageCounts.set(id, new Set(having.map(({ passage }) => passage)).size);
    for (const kind of Object.keys(CUES.kinds)) {
      const giving = this.excerpts.filter(({ gives }) => gives.has(kind)).map(({ passage }) => passage);
      this.#passageCounts.set(KIND + kind, Math.max(unique(giving).length, 1));
    }
    for (const terms of read.values()) {
      const telling = new Set(terms.filter(({ kind }) => kind === "word").map(({ from }) => from));
      for (const { kind, id, from } of terms)
        if (kind === "pair" && telling.has(from) && telling.has(from + 1)) this.#compounds.add(id);
    }
    this.#passages = pages.flatMap(({ passages }) => passages).length;
  }

  has(id: string): boolean {
    return this.#having.has(id);
  }

  /** Whether the pages have this pair of words, and both tell something there. */
  isCompound(id: string): boolean {
    return this.#compounds.has(id);
  }

  having(ids: string[]): IndexedExcerpt[] {
    return unique(ids.flatMap((id) => this.#having.get(id) ?? []));
  }

  rarityOfKind(kind: string): number {
    return this.rarity(KIND + kind);
  }

  /** From near 0 for a term of every passage, to 1 for a term of one passage or of none. */
  rarity(id: string): number {
    return (
      Math.log(1 + this.#passages / (this.#passageCounts.get(id) ?? 1)) / Math.log(1 + Math.max(this.#passages, 1))
    );
  }
}

function indexed(
  { title, name, passages }: Page,
  passage: Passage,
  termsIn: (text: string) => Term[],
  lexicon: Lexicon,
): IndexedExcerpt[] {
  const idsIn = (...texts: string[]): Ids =>
    new Set(texts.flatMap((text) => text.split("\n")).flatMap((line) => idsOf(termsIn(line))));
  const excerpts = excerptsOf(passage, title);
  const heading = passage.heading || title;
  const over = [name, title, ...passage.above];
  const shared = {
    heading: idsIn(heading),
    above: idsIn(...over),
    passage: idsIn(heading, ...over, ...excerpts.map(({ body }) => body)),
  };
  const nearestSubjects =
    [heading, ...over.toReversed()].map((text) => subjectsOf(idsIn(text))).find((some) => some.length > 0) ?? [];
  const schemesIn = (ids: Ids): string[] => CUES.schemes.map(groupId).filter((id) => ids.has(id));
  const onOneThing = [title, ...passage.above, heading].filter((text) => !CUES.layout.joinsSubjects.test(text));
  return excerpts.map((excerpt, position) => {
    const { focus, body, leadIn } = excerpt;
    const start = new Set(idsOf(termsIn(focus).filter(({ from }) => from < OPENING_WORDS)));
    const frame = idsIn(leadIn, heading, ...over, body.includes("\n") && focus.endsWith(":") ? focus : "");
    const near = idsIn(leadIn, heading);
    const saidIn = (text: string): Ids =>
      new Set(
        linesOf(text).flatMap((line) => {
          const own = idsIn(line);
          return [...own, ...impliedBy(own, near, kindsIn(line))];
        }),
      );
    const said = saidIn(body);
    const context = new Set([...said, ...idsIn(leadIn, heading, ...over)]);
    return {
      ...excerpt,
      page: title,
      heading,
      passage,
      order: passages.indexOf(passage),
      position,
      schemes: { over: schemesIn(idsIn(...onOneThing)), own: schemesIn(new Set([...start, ...idsIn(leadIn)])) },
      case: caseOf(near, `${heading} ${leadIn}`) ?? caseOf(idsIn(focus || body), focus || body),
      ids: { ...shared, start, focus: saidIn(focus), body: said, leadIn: idsIn(leadIn), context },
      words: {
        heading: tellingWords(termsIn(heading)),
        label: tellingWords(termsIn(excerpt.label)),
        focus: tellingWords(termsIn(focus)),
      },
      gives: kindsIn(body),
      lines: linesOf(body).map((line) => {
        const own = saidIn(line);
        const denied = idsIn(...Array.from(line.matchAll(CUES.layout.denial), ([, words = ""]) => words));
        return { text: line, own, denied, ids: { has: (id) => own.has(id) || frame.has(id) }, gives: kindsIn(line) };
      }),
      promises: cuesIn(lexicon.words(`${heading}\n${leadIn}`), lexicon).asks,
      subjects: { over: nearestSubjects, own: subjectsOf(idsIn(focus || body, leadIn)) },
      refuses: CUES.layout.refusal.test(`${heading}\n${leadIn}\n${(focus || body).slice(0, OPENING_LETTERS)}`),
      isGloss: CUES.layout.gloss.test(focus),
      isSideNote: [heading, ...leadIn.split("\n"), focus].some((text) => CUES.layout.sideNote.test(text)),
      namesGoods: [...idsIn(focus || body, heading)].some((id) => id.startsWith(GOODS)),
    };
  });
}
