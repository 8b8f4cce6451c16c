import { append, highest, unique } from "../../domain/lists.js";
import type { NamedValues } from "../../domain/product.js";
import { indexesWhere } from "../../language/spans.js";
import { type SplitDescription, splitDescription } from "../attributes/description.js";
import type { AttributeLabel, AttributeNames } from "../attributes/names.js";
import { combinations, type Option, optionKind, optionName } from "../attributes/options.js";
import { attributeWording, termKey } from "../attributes/terms.js";
import { addAttribute, isNothing, isSame, spellingKey, toldValue } from "../attributes/values.js";
import { tidy } from "./cells.js";
import type { OtherColumns } from "./columns.js";
import { varyingOptions } from "./families.js";
import { areDimensions, valuesIn } from "./list-cells.js";
import type { Listing } from "./listings.js";

/** A value longer than this describes a variant, but is nothing that a customer would choose by. */
const LONGEST_CHOICE = 40;
const MOST_REMEMBERED = 2000;

/** A row with its cells understood. An option with several values stands for as many variants. */
export interface VariantDraft {
  listing: Listing;
  description: string;
  options: [name: string, values: string[]][];
  attributes: NamedValues;
}

/** A column has few different cells, so each is read once. */
interface ToldColumn {
  label: AttributeLabel;
  values: Map<string, string>;
}

/** What was last read, since a product's rows mostly repeat its description. */
interface ReadTexts {
  cells?: string[];
  read?: SplitDescription;
}

/** How many different variants the rows give by these options, and by `extra` values if there are any. */
function countChoices(drafts: VariantDraft[], isCounted: (name: string) => boolean, extra: string[] = []): number {
  const choices = drafts.flatMap(({ options }, at) =>
    combinations(options.filter(([name]) => isCounted(name))).map((choice) => `${choice}\n${extra[at]}`),
  );
  return new Set(choices).size;
}

/** A size typed as "M", "m" and "M." is one size, under the spelling that most of the product's rows have. */
function spellAlike(drafts: VariantDraft[]): void {
  const spellings = new Map<string, string[]>();
  const lists = drafts.flatMap(({ options }) => options);
  for (const [name, values] of lists)
    for (const value of values) append(spellings, `${name}\n${spellingKey(value)}`, value);
  for (const [key, all] of spellings) {
    const kinds = unique(all);
    if (kinds.length > 1)
      spellings.set(
        key,
        highest(kinds, (kind) => all.filter((each) => each === kind).length),
      );
  }
  for (const option of lists)
    option[1] = unique(option[1].map((value) => spellings.get(`${option[0]}\n${spellingKey(value)}`)?.[0] ?? value));
}

/** Sorts what a product's rows say into options, which tell its variants apart, and attributes. */
export class VariantDrafter {
  readonly #choices = attributeWording().choices.map(termKey);
  readonly #flavours = attributeWording().flavours.map(termKey);
  #flavourColumns?: number[];
  readonly #lists = attributeWording().lists.map(termKey);
  readonly #told: ToldColumn[];

  constructor(
    private readonly names: AttributeNames,
    private readonly columns: OtherColumns,
  ) {
    this.#told = columns.told.map(({ label }) => ({ label, values: new Map() }));
  }

  draft(listings: Listing[]): VariantDraft[] {
    const texts: ReadTexts = {};
    const drafts = listings.map((listing) => this.#describe(listing, listings[0] ?? listing, texts));
    this.#addListed(drafts, "color");
    this.#addListed(drafts, "size");
    for (const draft of drafts) this.#addFlavours(draft);
    if (listings.some(({ options }) => options.length > 0)) {
      const varying = varyingOptions(listings);
      for (const draft of drafts) this.#addPlatformOptions(draft, varying);
    }
    if (drafts.length > 1 && drafts.some(({ attributes }) => Object.keys(attributes).length > 0))
      this.#tellApart(drafts);
    if (drafts.length > 1) spellAlike(drafts);
    return drafts;
  }

  #describe(listing: Listing, first: Listing, texts: ReadTexts): VariantDraft {
    const { family = listing } = listing;
    const described = listing.family ?? first;
    const own = (cells: string[], inherited: string[]): string[] =>
      cells.map((cell, at) => (isNothing(tidy(cell)) ? (inherited[at] ?? "") : cell));
    const prose = [...own(listing.summary, described.summary), listing.description || described.description];
    const specs = own(listing.specs, described.specs);
    const cells = [...prose, ...specs];
    const isAsAbove = cells.every((cell, at) => cell === texts.cells?.[at]) && cells.length === texts.cells?.length;
    const read = (isAsAbove && texts.read) || splitDescription(this.names, prose, specs);
    texts.cells = cells;
    texts.read = read;

    const attributes: NamedValues = {};
    (family === listing ? listing.told : own(listing.told, family.told)).forEach((cell, at) => {
      const { label, values } = this.#told[at] as ToldColumn;
      const value = values.get(cell) ?? toldValue(label, cell);
      if (values.size < MOST_REMEMBERED) values.set(cell, value);
      if (value) attributes[label.name] ??= value;
    });
    if (listing.per) addAttribute(attributes, this.names.published("unit"), listing.per);
    for (const [name, value] of Object.entries(read.attributes)) attributes[name] ??= value;
    return { listing, description: read.description, options: [], attributes };
  }

  /** Colours or sizes, from their own column or from a told one of the same meaning. */
  #addListed(drafts: VariantDraft[], kind: "color" | "size"): void {
    const column = this.columns.told.findIndex(({ label }) => optionKind(label.name) === kind && !label.unit);
    const name = this.columns.told[column]?.label.name ?? "";
    const hasOwn = drafts.some(
      ({ listing }) => listing[kind] || listing.options.some(([each]) => optionKind(each) === kind),
    );
    const cells = drafts.map(({ listing }) => (hasOwn ? listing[kind] : tidy(listing.told[column] ?? "")));
    const varies = cells.some((cell) => cell !== cells[0]);
    const lists = cells.map((cell) => valuesIn(cell, varies));
    // Dimensions describe the goods, and become a choice later if nothing else tells the rows apart.
    const describes = kind === "size" && lists.every((values) => values.length === 1 && values.every(areDimensions));
    drafts.forEach((draft, at) => {
      const values = lists[at] ?? [];
      if (describes) addAttribute(draft.attributes, this.names.published("dimensions"), values.join());
      else if (values.length > 0) {
        draft.options.push([kind, values]);
        if (!hasOwn) delete draft.attributes[name];
      }
    });
  }

  /** "Socola | Matcha" is a choice that an order must record, where "cam, quế" may be what one scent is made of. */
  #addFlavours({ listing, options, attributes }: VariantDraft): void {
    this.#flavourColumns ??= indexesWhere(this.columns.told, ({ label }) =>
      this.#flavours.includes(termKey(label.name)),
    );
    for (const column of this.#flavourColumns) {
      const [name = "", cell = ""] = [this.columns.told[column]?.label.name, listing.told[column]];
      const values = /[|/[]/.test(cell) ? valuesIn(tidy(cell), false) : [];
      if (values.length < 2) continue;
      options.push([name, values]);
      delete attributes[name];
    }
  }

  /** An option such as flavour or unit tells variants apart only where it differs, and otherwise describes them. */
  #addPlatformOptions({ listing, options, attributes }: VariantDraft, varying: Set<string>): void {
    const { family = listing } = listing;
    const inherited = family.isHeading ? family.options : [];
    for (const [name, value] of listing.options) {
      const varies = varying.has(name);
      // A WooCommerce variation leaves empty an option for which it takes any of its parent's values.
      const any = value ? undefined : inherited.find(([each]) => each === name)?.[1];
      const values = any ? valuesIn(any, true) : [value].filter((each) => !isNothing(each));
      const isChoice = varies || any || (optionKind(name) && !areDimensions(value));
      if (values.length === 0 || (listing.unshown.includes(name) && !listing.parent)) continue;
      // A platform's page shows what its variants are chosen by, but KiotViet's cell may hold anything.
      if (this.names.audienceOf(name).kind === "internal" && !(varies && listing.options.length === 1))
        this.names.withheld.add(name);
      else if (isChoice) options.push([optionName(name), varies || any ? values : valuesIn(value, true)]);
      else addAttribute(attributes, this.names.published(name), value);
    }
    const isOwn = ([name]: Option): boolean => listing.options.some(([each]) => each === name);
    for (const [name, value] of inherited.filter((option) => option[0] && !isOwn(option)))
      if (!family.unshown.includes(name)) addAttribute(attributes, this.names.published(name), value);
  }

  /**
   * Makes options of as few attributes as it takes to tell the rows apart. A usual choice such as capacity becomes one
   * even where colours would do, since a customer who asks for a colour has not chosen a capacity by that.
   */
  #tellApart(drafts: VariantDraft[]): void {
    const rank = (name: string): number => this.#choices.indexOf(termKey(name)) >>> 0;
    const names = unique(drafts.flatMap(({ attributes }) => Object.keys(attributes)));
    const differing = names.filter((name) =>
      drafts.some(({ attributes }) => !isSame(attributes[name], drafts[0]?.attributes[name])),
    );
    for (const name of differing.sort((a, b) => rank(a) - rank(b))) {
      const values = drafts.map(({ attributes }) => attributes[name] ?? "");
      const isCounted = (option: string): boolean =>
        rank(name) >= this.#choices.length || optionKind(option) !== "color";
      if (this.#lists.includes(termKey(name))) continue;
      if (values.some((value) => !value || value.length > LONGEST_CHOICE)) continue;
      if (countChoices(drafts, isCounted, values) === countChoices(drafts, isCounted)) continue;
      drafts.forEach((draft, at) => {
        draft.options.push([name, [values[at] ?? ""]]);
        delete draft.attributes[name];
      });
    }
  }
}
