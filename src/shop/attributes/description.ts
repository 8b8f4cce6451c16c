import type { NamedValues } from "../../domain/product.js";
import { CELL_BREAK, joinedAsSentences } from "../files/html.js";
import { type AttributeNames, audienceOf } from "./names.js";
import { entriesOf, withoutData } from "./structured.js";
import { withTablesRead } from "./tables.js";
import { attributeWording } from "./terms.js";
import { addAttribute, cleanLines, withoutBullet, withoutSecrets } from "./values.js";

export interface SplitDescription {
  description: string;
  attributes: NamedValues;
}

/** A name of up to six words before a colon, at the start of a line, a sentence or a clause. */
const NAME = /(?<=^|[.;,!] |[|;•(]|\s[-–+/] )[^\p{L}\d_:.;,|•]{0,4}((?:[^\s:.;,|•]+ ){0,5}[^\s:.;,|•]+) ?:(?!\/\/)/gu;
const SENTENCE_END = /(?<=[.!?]) (?=\p{Lu})/u;
/** Under a name that stands alone on its line, this many lines are its value. */
const MOST_LINES = 8;
/** In words. A longer name is a clause, which does not read as something that goods have. */
const LONGEST_FLAG = 3;

/** Gathers a product's prose and attributes from the texts that describe it. */
class Describer {
  readonly attributes: NamedValues = {};
  readonly prose: string[] = [];

  constructor(private readonly names: AttributeNames) {}

  read(text: string, isSpecs: boolean): void {
    const { prose, data } = withoutData(text);
    for (const { path, value } of data.flatMap((each) => entriesOf(each))) this.#readEntry(path, value, isSpecs);
    this.#readLines(prose, isSpecs);
  }

  #readEntry(path: string[], value: string, isSpecs: boolean): void {
    const name = path.findLast((each) => this.names.isInternal(each)) ?? path.at(-1);
    if (name === undefined || attributeWording().keys.prose.includes(name)) {
      this.#readLines(value, isSpecs);
      return;
    }
    // Under "Camera trước", "Độ phân giải" is the camera's.
    const group = audienceOf(path.at(-2) ?? "");
    const label = this.names.published(name.replace(/ ?:$/, ""));
    const isOfGroup = label && group.kind === "known" && !/ (?:&|và) /.test(group.name);
    if (isOfGroup && !label.name.toLowerCase().includes(group.name.toLowerCase()))
      addAttribute(this.attributes, { ...label, name: `${group.name} - ${label.name}` }, value);
    else addAttribute(this.attributes, label, value);
  }

  #readLines(text: string, isSpecs: boolean): void {
    const lines = withTablesRead(cleanLines(text), this.names);
    let skipUntil = 0;
    lines.forEach((line, at) => {
      if (at < skipUntil) return;
      const [, heading = "", colon] = /^([^:\t]{2,40}?) ?(:)?$/.exec(withoutBullet(line)) ?? [];
      // In a scraped table, a name often has a line to itself and no colon.
      if (colon || (isSpecs && heading && !/\d/.test(heading) && this.names.audienceOf(heading).kind !== "unknown")) {
        const next = colon
          ? lines.findIndex((each, later) => later > at && this.#beginsSubject(each, heading))
          : at + 2;
        const end = next < 0 ? lines.length : next;
        const value = lines.slice(at + 1, end);
        if (!colon && value.some((each) => /[:\t]/.test(each))) return;
        if (this.names.isInternal(heading) || isSpecs) skipUntil = end;
        if (value.length <= MOST_LINES) this.#take(heading, value.join("\n"), isSpecs);
        if (at < skipUntil || isSpecs) return;
      }
      const kept = line.includes(CELL_BREAK) ? this.#readTableRow(line) : this.#readLine(line, isSpecs);
      // What a field of specifications says under no name joins the description.
      if (kept && (!isSpecs || (!kept.includes(":") && audienceOf(kept).kind !== "internal"))) this.prose.push(kept);
    });
  }

  /** What is under an internal heading goes on until a name that is known to be for customers. */
  #beginsSubject(line: string, heading: string): boolean {
    const name = /^([^:\t]{1,40})[:\t]/.exec(withoutBullet(line))?.[1];
    return name !== undefined && (!this.names.isInternal(heading) || this.names.audienceOf(name).kind === "known");
  }

  #readTableRow(line: string): string {
    const [first = "", value = ""] = line.split(CELL_BREAK);
    const name = first.replace(/ ?:$/, "");
    if (this.names.isInternal(name)) return "";
    this.#take(name, value, true);
    return `${name}: ${value}`;
  }

  /** Gives the line without its internal parts. */
  #readLine(line: string, isSpecs: boolean): string {
    if (!line.includes(":")) return line;
    const starts = [...line.matchAll(NAME)].filter(
      ({ 1: name = "", index }) => index === 0 || isSpecs || this.names.audienceOf(name).kind !== "unknown",
    );
    let kept = line.slice(0, starts[0]?.index);
    starts.forEach(({ 0: lead, 1: name = "", index }, at) => {
      const clause = line.slice(index, starts[at + 1]?.index);
      if (this.names.isInternal(name)) return;
      kept += clause;
      const [value = ""] = clause.slice(lead.length).split(SENTENCE_END);
      this.#take(name, value.replace(/[\s.;,|•(/–-]+$/, ""), isSpecs);
    });
    return kept === line ? line : kept.replace(/[\s;,|•(/–-]+$/, "");
  }

  /** In prose, a colon follows much that is no attribute, so only a known name is taken, or one with a bare yes or no. */
  #take(name: string, value: string, isSpecs: boolean): void {
    const isFlag =
      name.split(" ").length <= LONGEST_FLAG && attributeWording().flags.includes(value.trim().toLowerCase());
    if (isSpecs || isFlag || this.names.audienceOf(name).kind === "known")
      addAttribute(this.attributes, this.names.published(name), value);
  }
}

/**
 * Reads descriptions and fields of specifications, as text, HTML or JSON. The description keeps the shop's prose, less
 * whatever stands under an internal name.
 */
export function splitDescription(
  names: AttributeNames,
  descriptions: string[],
  specs: string[] = [],
): SplitDescription {
  const describer = new Describer(names);
  for (const text of specs) describer.read(text, true);
  for (const text of descriptions) describer.read(text, false);
  return { description: joinedAsSentences(withoutSecrets(describer.prose)), attributes: describer.attributes };
}
