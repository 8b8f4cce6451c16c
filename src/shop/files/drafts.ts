import type { Named } from "../../domain/product.js";
import { type Described, describe } from "../attributes/description.js";
import type { Names } from "../attributes/names.js";
import { type Option, optionKind, optionName } from "../attributes/options.js";
import { attributeWording, termKey } from "../attributes/terms.js";
import { isNothing, tell } from "../attributes/values.js";
import type { OtherColumns } from "./columns.js";
import { areDimensions, valuesIn } from "./list-cells.js";
import type { Listing } from "./listings.js";

/** A value longer than this describes a variant, but is nothing that a customer would choose by. */
const LONGEST_CHOICE = 40;

/** A row with its cells understood. An option with several values stands for as many variants. */
export interface Draft {
  listing: Listing;
  description: string;
  options: [name: string, values: string[]][];
  attributes: Named;
}

const choiceOf = ({ options }: Draft): string => options.join("\n");
const distinct = (keys: string[]): number => new Set(keys).size;

/** Sorts what a product's rows say into options, which tell its variants apart, and attributes. */
export class Drafter {
  readonly #choices = attributeWording().choices.map(termKey);

  constructor(
    private readonly names: Names,
    private readonly columns: OtherColumns,
  ) {}

  draft(listings: Listing[]): Draft[] {
    const texts = new Map<string, Described>();
    const drafts = listings.map((listing) => this.#describe(listing, texts));
    this.#addListed(drafts, "color");
    this.#addListed(drafts, "size");
    for (const draft of drafts) this.#addPlatformOptions(draft, listings);
    if (drafts.length > 1) this.#tellApart(drafts);
    return drafts;
  }

  #describe(listing: Listing, texts: Map<string, Described>): Draft {
    const { family = listing } = listing;
    const own = (cells: string[], inherited: string[]): string[] =>
      cells.map((cell, at) => cell || (inherited[at] ?? ""));
    const prose = [...own(listing.summary, family.summary), listing.description];
    const specs = own(listing.specs, family.specs);
    const key = prose.length + specs.length > 1 ? [...prose, ...specs].join("\0") : listing.description;
    const described = texts.get(key) ?? describe(this.names, prose, specs);
    texts.set(key, described);

    const attributes: Named = {};
    own(listing.told, family.told).forEach((cell, at) => {
      tell(attributes, this.columns.told[at]?.label, cell);
    });
    if (listing.per) tell(attributes, this.names.published("unit"), listing.per);
    for (const name in described.attributes) attributes[name] ??= described.attributes[name] ?? "";
    return { listing, description: described.description, options: [], attributes };
  }

  /** Colours or sizes, from their own column or from a told one of the same meaning. */
  #addListed(drafts: Draft[], kind: "color" | "size"): void {
    const column = this.columns.told.findIndex(({ label }) => optionKind(label.name) === kind && !label.unit);
    const name = this.columns.told[column]?.label.name ?? "";
    const hasOwn = drafts.some(
      ({ listing }) => listing[kind] || listing.options.some(([each]) => optionKind(each) === kind),
    );
    const cells = drafts.map(({ listing }) => (hasOwn ? listing[kind] : (listing.told[column] ?? "").trim()));
    const varies = cells.some((cell) => cell !== cells[0]);
    drafts.forEach((draft, at) => {
      const values = valuesIn(cells[at] ?? "", varies);
      const [only = ""] = values;
      if (kind === "size" && !varies && values.length === 1 && areDimensions(only))
        tell(draft.attributes, this.names.published("dimensions"), only);
      else if (values.length > 0) {
        draft.options.push([kind, values]);
        if (!hasOwn) delete draft.attributes[name];
      }
    });
  }

  /** An option such as flavour or unit tells variants apart only where it differs, and otherwise describes them. */
  #addPlatformOptions({ listing, options, attributes }: Draft, listings: Listing[]): void {
    const { family = listing } = listing;
    const inherited = family.isHeading ? family.options : [];
    for (const [name, value] of listing.options) {
      const varies = listings.some((other) => (other.options.find(([each]) => each === name)?.[1] ?? "") !== value);
      // A WooCommerce variation leaves empty an option for which it takes any of its parent's values.
      const any = value ? undefined : inherited.find(([each]) => each === name)?.[1];
      const values = any ? valuesIn(any, true) : [value].filter((each) => !isNothing(each));
      const isChoice = varies || any || (optionKind(name) && !areDimensions(value));
      if (values.length === 0 || (listing.unshown.includes(name) && !listing.parent)) continue;
      // A platform's page shows what its variants are chosen by, but KiotViet's cell may hold anything.
      if (this.names.verdictOn(name).kind === "internal" && !(varies && listing.options.length === 1))
        this.names.withheld.add(name);
      else if (isChoice) options.push([optionName(name), varies || any ? values : valuesIn(value, true)]);
      else tell(attributes, this.names.published(name), value);
    }
    const isOwn = ([name]: Option): boolean => listing.options.some(([each]) => each === name);
    for (const [name, value] of inherited.filter((option) => option[0] && !isOwn(option)))
      if (!family.unshown.includes(name)) tell(attributes, this.names.published(name), value);
  }

  /** Rows that are alike in their options get as few attributes for options as it takes, the usual choices first. */
  #tellApart(drafts: Draft[]): void {
    if (distinct(drafts.map(choiceOf)) === drafts.length) return;
    const rank = (name: string): number => this.#choices.indexOf(termKey(name)) >>> 0;
    const names = [...new Set(drafts.flatMap(({ attributes }) => Object.keys(attributes)))];
    for (const name of names.sort((a, b) => rank(a) - rank(b))) {
      const values = drafts.map(({ attributes }) => attributes[name] ?? "");
      const choices = drafts.map(choiceOf);
      const helps = distinct(choices.map((choice, at) => `${choice}\n${values[at]}`)) > distinct(choices);
      if (!helps || values.some((value) => !value || value.length > LONGEST_CHOICE)) continue;
      drafts.forEach((draft, at) => {
        draft.options.push([name, [values[at] ?? ""]]);
        delete draft.attributes[name];
      });
    }
  }
}
