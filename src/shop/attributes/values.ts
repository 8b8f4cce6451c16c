import { unique } from "../../domain/lists.js";
import type { NamedValues } from "../../domain/product.js";
import { foldAccents } from "../../language/accents.js";
import { capitalise } from "../../language/format.js";
import { tidy, words } from "../files/cells.js";
import { joinedAsSentences, linesOf } from "../files/html.js";
import { meaningsOf } from "../files/vocabulary.js";
import { type AttributeLabel, audienceOf } from "./names.js";
import { entriesOf, listIn, withoutData } from "./structured.js";
import { attributeWording, termKey } from "./terms.js";

const LONGEST_NOTHING = 24;
const FIGURE = /^\d+(?:[., ]\d+)*$/;
const SCIENTIFIC = /^\d(?:\.\d+)?E[+-]\d\d$/;

export const spellingKey = (text: string): string => text.toLowerCase().replace(/\.+$/, "");

function compile() {
  const { nothing, lists, scraps, secrets } = attributeWording();
  // Only with a capital, as a link has it: "mời bạn xem thêm ảnh" is a sentence.
  const links = scraps.flatMap((scrap) => [capitalise(scrap), scrap.toUpperCase()]);
  const spellings = secrets.flatMap((secret) => [secret, foldAccents(secret)]);
  return {
    nothing: new Set(nothing.flatMap((text) => [text, foldAccents(text)])),
    lists: new Set(lists.map(termKey)),
    scraps: new RegExp(`\\(?(?:${links.join("|")})(?!\\p{Ll}| \\p{Ll})[ .)>»›→]*`, "gu"),
    secrets: new RegExp(`(?:${spellings.join("|").replaceAll(" ", "[ _-]?")})(?!\\p{L})`, "iu"),
    flag: meaningsOf<"yes" | "no">("flag"),
  };
}

let compiled: ReturnType<typeof compile> | undefined;
function rules(): ReturnType<typeof compile> {
  compiled ??= compile();
  return compiled;
}

export function isNothing(text: string): boolean {
  return !/[\p{L}\d]/u.test(text) || (text.length <= LONGEST_NOTHING && rules().nothing.has(spellingKey(text)));
}

/** The lines of a text or of HTML, without the scraps of a web page. */
export function cleanLines(text: string): string[] {
  const lines = linesOf(text).flatMap((line) => line.split(rules().scraps));
  return lines.map((line) => line.replace(/^ +|\s+$/g, "")).filter((line) => !isNothing(line));
}

/** Staff also leave notes that have no name and colon, as in "giá nhập 90k". */
export function withoutSecrets(lines: string[]): string[] {
  const isSecret = (text: string): boolean => rules().secrets.test(text);
  const cleaned = (line: string): string =>
    line
      .split(/(?<=[.!?;|]) /)
      .filter((sentence) => !isSecret(sentence))
      .join(" ");
  return lines.map((line) => (isSecret(line) ? cleaned(line) : line)).filter(Boolean);
}

export const withoutBullet = (line: string): string => line.replace(/^(?:[-+*] |[^\p{L}\d_("<>~≥≤±+-])+/u, "");

/** A cell's text for a customer: no JSON, no HTML, and nothing under an internal name. */
function plainValue(cell: string): string {
  const { prose, data } = withoutData(cell);
  const entries = data
    .flatMap((each) => entriesOf(each))
    .filter(({ path }) => path.every((name) => audienceOf(name).kind !== "internal"))
    .map(({ path, value }) => {
      const audience = audienceOf(path.at(-1) ?? "");
      if (audience.kind === "known") return `${audience.name}: ${value}`;
      return path.length === 0 ? value.replaceAll("\n", ", ") : "";
    });
  const isInternal = (line: string): boolean =>
    audienceOf(/^([^:\d]{2,30}):/.exec(line)?.[1] ?? "").kind === "internal";
  const lines = [prose, ...entries].flatMap(cleanLines).map(withoutBullet);
  return joinedAsSentences(unique(withoutSecrets(lines.filter((line) => !isInternal(line)))));
}

/** What a customer is told of a value, or "" if it says nothing. */
export function toldValue({ name, unit, only }: AttributeLabel, cell: string): string {
  const text = tidy(cell).replace(SCIENTIFIC, (figure) => String(Number(figure)));
  if (isNothing(text) || words(text) !== text || only?.test(text) === false) return "";
  if (FIGURE.test(text)) {
    // Platforms export 0 for a weight or a length that nobody filled in.
    if (unit && /^[0.,]+$/.test(text)) return "";
    return [text.replace(/\.0$/, ""), unit].filter(Boolean).join(" ");
  }
  // "A4/Laptop/" is a list.
  if (/^[^:]+\/$/.test(text)) return plainValue(text.slice(0, -1).split("/").join(", "));
  if (/^(?:true|yes)$/i.test(text)) return "Có";
  if (rules().flag(text) === "no" && rules().lists.has(termKey(name))) return "";
  return /^(?:false|no)$/i.test(text) ? "Không" : plainValue(cell);
}

/** Whether two rows say the same, as "Lụa" and "LỤA." do. */
export const isSame = (one = "", other = ""): boolean => one === other || spellingKey(one) === spellingKey(other);

/** Adds a value unless it says nothing, or the name has one already. */
export function addAttribute(attributes: NamedValues, label: AttributeLabel | undefined, cell: string): void {
  const value = label && !Object.hasOwn(attributes, label.name) && toldValue(label, cell);
  if (value) attributes[label.name] = value;
}

/** The items of a cell that lists tags or codes. */
export function itemsIn(cell: string): string[] {
  const items = listIn(cell) ?? cell.split(/[,;|]/);
  return unique(items.map((item) => tidy(item)).filter((item) => !isNothing(item)));
}

/** Shops also tag goods for their own staff and for their site's plug-ins, as in `ncc-hoa` and `badge:new`. */
export function publicTags(tags: string[]): string[] {
  return tags.filter((tag) => !/[_:=<{]/.test(tag) && audienceOf(tag).kind !== "internal");
}

/** The web addresses in a cell, however it lists them. */
export function picturesIn(cell: string): string[] {
  const addresses = cell
    .replaceAll("\\/", "/")
    .match(/(?:https?:|(?<![\w:/]))\/\/(?:(?![,;]\s*(?:https?:)?\/\/)[^\s"'|<>\]])+/gi);
  return (addresses ?? []).map((address) => address.replace(/^\/\//, "https://").replace(/[,;]$/, ""));
}
