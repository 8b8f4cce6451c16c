import { remembered } from "../../domain/remembered.js";
import { capitalise } from "../../language/format.js";
import { hasDiacritics, partsOf } from "./parts.js";
import { attributeWording, type NameTerm, termKey } from "./terms.js";
export interface AttributeLabel {
  name: string;
  /** What the bare figures under this name are in. */
  unit?: string;
  /** Where a column is told only for what its cells look like, the cells that may be told. */
  only?: RegExp;
}

/** Whom a name is for. An unknown one is for nobody until the owner says so. */
export type NameAudience = ({ kind: "known" } & AttributeLabel) | { kind: "internal" | "unknown" };

/** A name as it is written, made fit for a customer to read. */
export const readableName = (name: string): string => capitalise(name.replaceAll("_", " "));

/** English names a thing before its aspect, and Vietnamese after: "front camera resolution". */
function inVietnameseOrder(parts: NameTerm[]): NameTerm[] {
  const isEnglish =
    parts.some(({ written, shown }) => written !== shown) && !parts.some(({ written }) => hasDiacritics(written));
  if (!isEnglish) return parts;
  const of = (wanted: NameTerm["kind"]): NameTerm[] => parts.filter(({ kind }) => kind === wanted).reverse();
  return [...of("aspect"), ...of("attribute"), ...of("thing"), ...of("qualifier")];
}

const LONGEST_PURPOSE = 5;

function saysPurpose(name: string): boolean {
  const words = name.split(/[\s_]+/);
  const leads = words.map((_, at) => termKey(words.slice(0, at + 1).join("")));
  return words.length <= LONGEST_PURPOSE && attributeWording().purposes.some((each) => leads.includes(termKey(each)));
}

function judge(name: string): NameAudience {
  const known = partsOf(name);
  const has = (wanted: NameTerm["kind"]): boolean => known.some(({ kind }) => kind === wanted);
  const hasAny = (names: string[]): boolean => known.some(({ shown }) => names.includes(shown));
  const { sorts, tallies } = attributeWording();
  // Platforms hide a field by beginning its name with an underscore.
  if (name.startsWith("_") || has("internal") || tallies.every(hasAny)) return { kind: "internal" };
  if (saysPurpose(name)) return { kind: "known", name: readableName(name) };
  if (!has("attribute") && !(has("thing") && hasAny(sorts))) return { kind: "unknown" };

  const unit = known.at(-1)?.kind === "unit" ? known.pop()?.shown : undefined;
  if (has("unit")) return { kind: "unknown" };
  const meant = inVietnameseOrder(known.filter(({ kind }) => kind !== "filler"));
  const isReadable = !unit && /^\p{Lu}\p{Ll}[^_]*$/u.test(name) && hasDiacritics(name) && name.includes(" ");
  const shown = isReadable ? name.replace(/[\s*:]+$/, "") : meant.map((part) => part.shown).join(" ");
  return { kind: "known", name: capitalise(shown), unit };
}

/** Reads a header, a key or the name before a colon: `do_phan_giai_cam_truoc` is "Độ phân giải camera trước". */
export const audienceOf = remembered(5000, judge);

/** What an owner has said of names, which goes before the lists. */
export interface OwnNames {
  /** Names to tell, each with what customers read, which is empty for the name itself. */
  tell?: Record<string, string>;
  hide?: string[];
}

/** Decides which names customers hear, and remembers the rest for `tongdai check`. */
export class AttributeNames {
  readonly withheld = new Set<string>();
  readonly #own = new Map<string, NameAudience>();
  readonly #unused = new Map<string, string>();

  constructor({ tell = {}, hide = [] }: OwnNames = {}) {
    for (const [name, shown] of Object.entries(tell))
      this.#own.set(termKey(name), { kind: "known", name: shown || readableName(name) });
    for (const name of hide) this.#own.set(termKey(name), { kind: "internal" });
    for (const name of [...Object.keys(tell), ...hide]) this.#unused.set(termKey(name), name);
  }

  audienceOf(name: string): NameAudience {
    const audience = audienceOf(name);
    if (this.#own.size === 0) return audience;
    // The owner may have given the file's own name or the one that `check` shows.
    const key = [name, audience.kind === "known" ? audience.name : name]
      .map(termKey)
      .find((each) => this.#own.has(each));
    this.#unused.delete(key ?? "");
    return this.#own.get(key ?? "") ?? audience;
  }

  isInternal(name: string): boolean {
    const isInternal = this.audienceOf(name).kind === "internal";
    if (isInternal) this.withheld.add(name);
    return isInternal;
  }

  /** The owner's names that nothing has had. */
  unused(): string[] {
    return [...this.#unused.values()];
  }

  /**
   * For a name inside a field that is itself for customers, such as a table of specifications. There, one that a person
   * wrote for people to read need not be on a list, as a program's key must.
   */
  published(name: string): AttributeLabel | undefined {
    const audience = this.audienceOf(name);
    if (audience.kind === "known") return audience;
    const isForPeople = /^\p{Lu}[^_]{2,50}$/u.test(name) && (hasDiacritics(name) || /^\S+( \S+)+$/.test(name));
    if (audience.kind === "unknown" && isForPeople) return { name };
    this.withheld.add(name);
    return undefined;
  }
}
