import type { Named } from "../../domain/product.js";
import { CELL_BREAK, sentences } from "../files/html.js";
import { type Names, verdictOn } from "./names.js";
import { entriesOf, withoutData } from "./structured.js";
import { cleanLines, tell, withoutBullet } from "./values.js";

export interface Described {
  description: string;
  attributes: Named;
}

/** A name of up to six words before a colon, at the start of a line, a sentence or a clause. */
const NAME = /(?<=^|[.;,!] |[|;•(]|\s[-–+/] )[^\p{L}\d_:.;,|•]{0,4}((?:[^\s:.;,|•]+ ){0,5}[^\s:.;,|•]+) ?:(?!\/\/)/gu;
const SENTENCE_END = /(?<=[.!?]) (?=\p{Lu})/u;
/** Under a name that stands alone on its line, this many lines are its value. */
const MOST_LINES = 8;

/** Gathers a product's prose and attributes from the texts that describe it. */
class Describer {
  readonly attributes: Named = {};
  readonly prose: string[] = [];

  constructor(private readonly names: Names) {}

  read(text: string, isSpecs: boolean): void {
    const { prose, data } = withoutData(text);
    for (const { path, value } of data.flatMap((each) => entriesOf(each))) this.#readEntry(path, value, isSpecs);
    this.#readLines(cleanLines(prose), isSpecs);
  }

  #readEntry(path: string[], value: string, isSpecs: boolean): void {
    const name = path.findLast((each) => this.#isInternal(each)) ?? path.at(-1);
    if (name === undefined) {
      this.#readLines(cleanLines(value), isSpecs);
      return;
    }
    // Under "Camera trước", "Độ phân giải" is the camera's.
    const group = verdictOn(path.at(-2) ?? "");
    const label = this.names.published(name.replace(/ ?:$/, ""));
    const isOfGroup = label && group.kind === "known" && !/ (?:&|và) /.test(group.name);
    if (isOfGroup && !label.name.toLowerCase().includes(group.name.toLowerCase()))
      tell(this.attributes, { ...label, name: `${group.name} - ${label.name}` }, value);
    else tell(this.attributes, label, value);
  }

  #readLines(lines: string[], isSpecs: boolean): void {
    let hiddenUntil = 0;
    lines.forEach((line, at) => {
      if (at < hiddenUntil) return;
      const heading = /^([^:]{2,40}):$/.exec(withoutBullet(line))?.[1];
      if (heading) {
        const next = lines.findIndex((each, later) => later > at && this.#beginsSubject(each, heading));
        const end = next < 0 ? lines.length : next;
        if (this.#isInternal(heading)) hiddenUntil = end;
        else if (end - at <= MOST_LINES) this.#take(heading, lines.slice(at + 1, end).join("\n"), isSpecs);
      }
      const kept = line.includes(CELL_BREAK) ? this.#readTableRow(line) : this.#readLine(line, isSpecs);
      if (kept && !isSpecs) this.prose.push(kept);
    });
  }

  /** What is under an internal heading goes on until a name that is known to be for customers. */
  #beginsSubject(line: string, heading: string): boolean {
    const name = /^([^:\t]{1,40})[:\t]/.exec(withoutBullet(line))?.[1];
    return name !== undefined && (!this.#isInternal(heading) || this.names.verdictOn(name).kind === "known");
  }

  #readTableRow(line: string): string {
    const [first = "", ...cells] = line.split(CELL_BREAK);
    const name = first.replace(/ ?:$/, "");
    const [value = ""] = cells;
    if (this.#isInternal(name)) return "";
    if (cells.length > 1) return `${name}: ${cells.join(", ")}`;
    // A row of two names is the table's header.
    if (!/\d/.test(value) && verdictOn(value).kind === "known" && /^size$/i.test(name)) return `${name}: ${value}`;
    this.#take(name, value, true);
    return `${name}: ${value}`;
  }

  /** Gives the line without its internal parts. */
  #readLine(line: string, isSpecs: boolean): string {
    if (!line.includes(":")) return line;
    const starts = [...line.matchAll(NAME)].filter(
      ({ 1: name = "", index }) => index === 0 || isSpecs || this.names.verdictOn(name).kind !== "unknown",
    );
    let kept = line.slice(0, starts[0]?.index);
    starts.forEach(({ 0: lead, 1: name = "", index }, at) => {
      const clause = line.slice(index, starts[at + 1]?.index);
      if (this.#isInternal(name)) return;
      kept += clause;
      const [value = ""] = clause.slice(lead.length).split(SENTENCE_END);
      this.#take(name, value.replace(/[\s.;,|•(/–-]+$/, ""), isSpecs);
    });
    return kept === line ? line : kept.replace(/[\s;,|•(/–-]+$/, "");
  }

  /** In prose, a colon follows much that is no attribute, so only a known name is taken. */
  #take(name: string, value: string, isSpecs: boolean): void {
    if (isSpecs || this.names.verdictOn(name).kind === "known")
      tell(this.attributes, this.names.published(name), value);
  }

  #isInternal(name: string): boolean {
    const isInternal = this.names.verdictOn(name).kind === "internal";
    if (isInternal) this.names.withheld.add(name);
    return isInternal;
  }
}

/**
 * Reads descriptions and fields of specifications, as text, HTML or JSON. The description keeps the shop's prose, less
 * whatever stands under an internal name.
 */
export function describe(names: Names, descriptions: string[], specs: string[] = []): Described {
  const describer = new Describer(names);
  for (const text of specs) describer.read(text, true);
  for (const text of descriptions) describer.read(text, false);
  return { description: sentences(describer.prose), attributes: describer.attributes };
}
