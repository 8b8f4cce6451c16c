// A description has nouns that are other goods' names: "quần kaki có túi", "set áo lửng quần dài".
import type { Description, GoodsInView, GoodsWords } from "../../domain/goods.js";
import { unique } from "../../domain/lists.js";
import type { Span } from "../../domain/reading.js";
import { isSyllable } from "../../language/accents.js";
import { indexesOf } from "../../language/spans.js";
import type { Catalog } from "./catalog.js";
import { isLooselyCalled, isNamedAs } from "./choose.js";
import { GoodsClause } from "./clause.js";
import { type Likeness, productsLike } from "./likeness.js";
import { NOTHING_IN_VIEW, productsMeant } from "./meant.js";
import { isForeign, isHead, isModel, isTalk, keyOf, leadsName, type NamePart, partsOf, says } from "./name-parts.js";
import type { IndexedProduct } from "./word-index.js";

/** Goods that the tagger found, with where their name stands and what that name alone would find. */
export interface PlacedName<Words extends GoodsWords = GoodsWords> {
  words: Words;
  isCounted: boolean;
  /** It was put together from words that stand apart in the message. */
  isScattered: boolean;
  span: Span;
  entries: IndexedProduct[];
}

/** A description singles a product out by at least this many things besides its kind and colour. */
const FEWEST_SIGNS = 2;
/** In parts: the most between "bộ" or "cái này" and the first piece of it. */
const LONGEST_OPENING = 5;
const LISTING = ["and", "trading", "comparative", "another"];

/** A price in thousands, or the count of a "váy 2 dây", is no model. */
const isBareAmount = (part: NamePart, next?: NamePart): boolean =>
  /^\d{3}k?$/.test(keyOf(part)) || (/^\d$/.test(keyOf(part)) && next !== undefined && isSyllable(keyOf(next)));

const isSlip = (part: NamePart): boolean =>
  part.role === "word" && /^[a-z]{1,3}$/.test(keyOf(part)) && !isSyllable(keyOf(part));

/** Tells which of the names in a message only say more of the first, and when no name will do to find it. */
export class DescribedGoods {
  readonly #clause: GoodsClause;

  constructor(
    private readonly text: string,
    private readonly view: GoodsInView,
    private readonly catalog: Catalog,
  ) {
    this.#clause = new GoodsClause(text, catalog.index);
  }

  /** Nothing where goods are looked for among many, or any has a brand, a model or a code: those need no guessing. */
  place<Words extends GoodsWords & { count?: unknown }>(all: Words[]): PlacedName<Words>[] {
    const clause = this.#clause;
    const placed = all.flatMap((words) => {
      const whole = clause.find(words.name);
      const span = whole ?? this.#spanOfScattered(words.name);
      return span ? { words, span, isCounted: words.count !== undefined, isScattered: !whole } : [];
    });
    const isPlain = (span: Span): boolean =>
      !clause.has(span, "code") &&
      clause
        .partsIn(span)
        .every((part, at, all) => !part.isBrand && (!isModel(part) || isBareAmount(part, all[at + 1])));
    const isSearch = clause.says("superlative") || all.some(({ budget }) => budget);
    if (isSearch || !placed.every(({ span }) => isPlain(span))) return [];
    return placed.map((each) => ({ ...each, entries: this.#entriesOf(each.words, NOTHING_IN_VIEW) }));
  }

  /** Whether a name says more of the thing before it, and names no other. */
  isPiece(name: PlacedName, before: PlacedName, head: PlacedName): boolean {
    const clause = this.#clause;
    const gap = { from: before.span.to, to: name.span.from };
    // A name that fits the same products only narrows them, which a search does well: "yến loại không đường".
    if (name.entries.some((entry) => head.entries.includes(entry)) || this.#endsQuestion(gap)) return false;
    if (gap.to < gap.from) return !name.isCounted && name.words.name !== before.words.name;
    if (this.#endsInLink(gap) || clause.is(gap.to - 1, "color")) return true;
    if (name.isCounted || this.#isInFull(name)) return false;
    const isListed = clause.has(gap, ...LISTING);
    if (!this.#beginsWithKind(name.span)) return !isListed;
    const isApart = isListed || !this.#runsThrough(gap);
    if (clause.is(head.span.from, "outfit"))
      return !clause.is(name.span.from, "outfit") && !(isApart && before === head);
    return !isApart && name.words.wanted.length === 0 && !this.#isCalled(name);
  }

  /** "bộ này bản quần loe", "cái váy trong bộ này", "áo cộc tay này": the name is of the product in view, or of a piece of it. */
  isOfView(name: PlacedName): boolean {
    const inView = this.catalog.index.entryOf(this.view.inView?.product ?? "");
    if (!inView || name.entries.includes(inView)) return false;
    const pointing = this.#clause.pointings().findLast(({ to }) => to <= name.span.from);
    if (pointing) return this.#leadsUpTo(pointing.to, name);
    const kind = this.#clause.parts[this.#kindAt(name.span)];
    const owner = this.#clause.pointings().find(({ from }) => from > name.span.to);
    if (owner && this.#clause.is(owner.from, "outfit") && this.#clause.is(owner.from - 1, "pieceLink", "of"))
      return true;
    const parts = this.#clause.partsIn(name.span);
    // "set nsy" is a slip for "set này".
    if (name.entries.length === 0 && parts.length === 2)
      return parts.some((part) => leadsName(inView, part)) && parts.some(isSlip);
    const isByChance = kind && leadsName(inView, kind) && !name.entries.some((entry) => leadsName(entry, kind));
    return Boolean(isByChance) && name.entries.length > 0 && this.#clause.is(name.span.to, "pointer");
  }

  /** "bộ liền quần đùi", where only the trousers were taken for a name. */
  outfitBefore(name: PlacedName): Description | undefined {
    const clause = this.#clause;
    const { from } = name.span;
    const at = indexesOf({ from: Math.max(from - LONGEST_OPENING, 0), to: from }).find(
      (each) => clause.is(each, "outfit") && !clause.parts[each - 1]?.figure,
    );
    const outfit = clause.parts[at ?? -1];
    if (at === undefined || !outfit || !this.#leadsUpTo(at + 1, name)) return undefined;
    const isSoldSo = name.entries.some(({ title }) => says(title, outfit));
    if (isSoldSo || clause.is(from, "outfit") || !this.#beginsWithKind(name.span)) return undefined;
    const description = this.#descriptionFrom(at);
    return this.#endsInLink({ from: at, to: from }) || this.#likest(description)?.signs.length
      ? description
      : undefined;
  }

  /** The description, where the name alone finds nothing, finds too much, or may have found its product by chance. */
  insteadOfName(head: PlacedName, pieces: PlacedName[]): Description | undefined {
    const at = this.#kindAt(head.span);
    const hasSeenAny = this.view.inView !== undefined || this.view.listed.length > 0;
    const [only, other] = hasSeenAny ? this.#entriesOf(head.words, this.view) : head.entries;
    const isSeen = [this.view.inView?.product, ...this.view.listed].includes(only?.product.name);
    const isBranded = this.#clause.partsIn(head.span).some((part) => part.role !== "goods" && isForeign(part));
    if (at < 0 || (only && (isBranded || (!other && (isSeen || this.#isInFull(head)))))) return undefined;
    const description = this.#descriptionFrom(at);
    if (head.isScattered && this.#hasSeveralKinds(head)) return description;
    if (other) return pieces.length > 0 ? description : undefined;
    const isInDoubt = only
      ? this.#leavesViewByChance(head, only) || this.#isBelied(only, head, description)
      : this.#singledOutBy(description, [head, ...pieces]) !== undefined;
    return isInDoubt ? description : undefined;
  }

  /** The product that bears out more of what the names say than it does not. */
  #singledOutBy(description: Description, names: PlacedName[]): Likeness | undefined {
    const likest = this.#likest(description);
    const said = names.flatMap(({ span }) => this.#traitsIn({ from: this.#kindAt(span) + 1, to: span.to }));
    const misses = said.filter((part) => !likest?.signs.includes(keyOf(part)));
    return likest && likest.signs.length >= Math.max(FEWEST_SIGNS, misses.length) ? likest : undefined;
  }

  /** Whether the rest of what is said of a thing does not fit the product that its name found: "quần jean rách gối". */
  #isBelied({ product, title }: IndexedProduct, head: PlacedName, description: Description): boolean {
    const within = this.#traitsIn(head.span).filter((part) => !says(title, part));
    const after = this.#traitsAfter(head.span).filter((part) => !says(title, part));
    if (after.length === 0 && within.length < FEWEST_SIGNS) return false;
    const likest = this.#likest(description);
    const misses = [...within, ...after].filter((part) => !likest?.signs.includes(keyOf(part)));
    return likest?.product !== product || misses.length >= Math.max(likest.signs.length, 1);
  }

  /** "cái kaki giống cái này", on a dress's page, is no question on the khaki shorts. */
  #leavesViewByChance({ words, span }: PlacedName, { product }: IndexedProduct): boolean {
    const inView = this.catalog.named(this.view.inView?.product ?? "");
    const isOtherKind = inView !== undefined && inView.category !== product.category;
    return isOtherKind && !this.#clause.is(span.to, "pointer") && isLooselyCalled(words, product, this.catalog.index);
  }

  #traitsIn(span: Span): NamePart[] {
    return this.#clause
      .partsIn(span)
      .filter((part, at) => part.role !== "color" && this.#clause.isTelling(span.from + at));
  }

  /** The words that run on from a name and its colour, and say more of it: "đầm hồng [beo]". */
  #traitsAfter({ to }: Span): NamePart[] {
    const clause = this.#clause;
    const goesOn = (at: number): boolean =>
      clause.runsOn(at) &&
      !clause.asks(at) &&
      !clause.parts[at]?.figure &&
      !clause.is(at, "size", "sizeName") &&
      (clause.parts[at]?.role === "color" || clause.is(at, "color") || clause.isTelling(at));
    let end = to;
    while (goesOn(end)) end++;
    // By itself, one strange syllable is more often a slip or a dialect's particle.
    const run = { from: to, to: end };
    const isLone = clause.partsIn(run).flatMap(({ words }) => words).length === 1;
    return isLone ? [] : this.#traitsIn(run);
  }

  #spanOfScattered(name: string): Span | undefined {
    const words = name.split(" ");
    const [first, last] = [words[0], words.at(-1)].map((word) => this.#clause.find(word ?? ""));
    return first && last && { from: first.from, to: Math.max(first.to, last.to) };
  }

  #hasSeveralKinds({ words }: PlacedName): boolean {
    const { index } = this.catalog;
    return unique(partsOf(words.name, index).flatMap((part) => (isHead(part, index) ? keyOf(part) : []))).length > 1;
  }

  #entriesOf(words: GoodsWords, view: GoodsInView): IndexedProduct[] {
    const meant = productsMeant(words, view, this.catalog);
    const products = meant.kind === "found" && meant.isNamed ? meant.products : [];
    return products.flatMap(({ name }) => this.catalog.index.entryOf(name) ?? []);
  }

  #kindAt(span: Span): number {
    return indexesOf(span).find((at) => this.#clause.isContent(at) || this.#clause.is(at, "outfit")) ?? -1;
  }

  #descriptionFrom(from: number): Description {
    return { kind: this.#clause.typed({ from, to: from + 1 }), text: this.text };
  }

  #likest(description: Description): Likeness | undefined {
    return productsLike(description, this.view, this.catalog)[0];
  }

  #leadsUpTo(from: number, name: PlacedName): boolean {
    const gap = { from, to: name.span.from };
    const isListed = this.#clause.is(from, "and") || (this.#clause.has(gap, ...LISTING) && !this.#endsInLink(gap));
    const isNear = gap.to - from <= LONGEST_OPENING && this.#runsThrough(gap) && !this.#endsQuestion(gap);
    return isNear && !isListed && !this.#isInFull(name);
  }

  #endsQuestion(gap: Span): boolean {
    return this.#clause.has(gap, "whether", "howMany", "price", "stock", "open");
  }

  #runsThrough({ from, to }: Span): boolean {
    return indexesOf({ from, to: to + 1 }).every((at) => this.#clause.runsOn(at));
  }

  /** "có 2 túi", "đi với cái quần" */
  #endsInLink(gap: Span): boolean {
    const parts = this.#clause.partsIn(gap);
    const last = parts.findLastIndex((part) => part.role !== "any" && !part.figure);
    const words = parts.slice(0, last + 1).flatMap((part) => part.words);
    const links = this.catalog.language.cues(words, "pieceLink");
    return this.#runsThrough(gap) && links.some(({ to }) => to === words.length);
  }

  #beginsWithKind(span: Span): boolean {
    const { index, language } = this.catalog;
    const parts = this.#clause.partsIn(span).filter((part) => !isTalk(part) || isHead(part, index));
    const words = parts.flatMap((part) => part.words);
    const [kind] = language.marks(words, "goods", "accentedGoods");
    return parts[0] !== undefined && (isHead(parts[0], index) || isForeign(parts[0]) || kind?.from === 0);
  }

  #isCalled({ words, entries: [only, other] }: PlacedName): boolean {
    return only !== undefined && !other && isNamedAs(words.name, only.product, this.catalog.index);
  }

  /** Whether a name is most of one product's own. */
  #isInFull({ span, entries: [only, other] }: PlacedName): boolean {
    if (!only || other) return false;
    const own = this.#clause.partsIn(span).filter((part) => says(only.title, part));
    return 2 * own.flatMap(({ words }) => words).length > only.name.length;
  }
}
