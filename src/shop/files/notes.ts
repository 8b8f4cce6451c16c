// Many shops keep what describes their goods under "Ghi chú", where others keep what no customer may hear.
import { termsIn } from "../attributes/parts.js";
import { tidy } from "./cells.js";
import type { Header } from "./header.js";
import { type FileFindings, quotedCell } from "./problems.js";
import { nameKey, vocabulary } from "./vocabulary.js";

const DESCRIBING = ["description", "summary", "specs"];
/** Fewer filled cells than this show nothing of what a column is for. */
const FEWEST_CELLS = 5;
const SHARE = { filled: 0.5, describing: 0.7, internal: 0.15 };
const MONEY = /\d ?(?:k|tr|đ|₫|vnd|triệu|nghìn|ngàn)(?!\p{L})|\d[.,]000/iu;
const CLAUSE = /(?<=[.,;!/|]) |\n/;

const isInternal = (clause: string): boolean =>
  MONEY.test(clause) || termsIn(clause).some(({ kind }) => kind === "internal");
const isSpecification = (clause: string): boolean =>
  /\d/.test(clause) || termsIn(clause).some(({ kind }) => kind === "attribute" || kind === "thing");

/** Of a cell that may mix the two, the clauses that describe the goods and have nothing of the shop's own business. */
export function specificationsIn(cell: string): string {
  const clauses = tidy(cell).split(CLAUSE);
  // What follows a remark for staff may go on with it.
  const end = clauses.findIndex(isInternal);
  const kept = end < 0 ? clauses : clauses.slice(0, end);
  return kept.some(isSpecification) ? kept.join(" ").replace(/ ?[,;/|]$/, "") : "";
}

function readsAsDescription(column: string[]): boolean {
  const cells = column.map(tidy).filter(Boolean);
  const shareOf = (test: (cell: string) => boolean): number => cells.filter(test).length / cells.length;
  const isFilled = cells.length >= Math.max(FEWEST_CELLS, SHARE.filled * column.length);
  return isFilled && shareOf(isSpecification) >= SHARE.describing && shareOf(isInternal) <= SHARE.internal;
}

/**
 * In a file with no description, takes up a column of notes whose cells read like one. Under a header that also says
 * "Thông số" its specifications are told. Under one that says only "Ghi chú" nothing is, and the owner is asked.
 */
export function withNotes(header: Header, hidden: string[], findings: FileFindings): Header {
  const { titles, spare, columns, sheet, row } = header;
  if (DESCRIBING.some((field) => columns.has(field))) return header;
  const { notes, products } = vocabulary();
  const isOneOf = (names: string[], text: string): boolean => names.map(nameKey).includes(nameKey(text));
  const describing = DESCRIBING.flatMap((field) => products.headers[field] ?? []);
  const halvesOf = (at: number): string[] => titles[at]?.split(/[/,&+-]/) ?? [];
  const at = spare.find(
    (each) =>
      halvesOf(each).some((half) => isOneOf(notes, half)) &&
      halvesOf(each).every((half) => isOneOf([...notes, ...describing], half)) &&
      !isOneOf(hidden, titles[each] ?? "") &&
      readsAsDescription(sheet.top.slice(row).map((cells) => cells[each] ?? "")),
  );
  if (at === undefined) return header;
  if (halvesOf(at).some((half) => isOneOf(describing, half)))
    return { ...header, columns: new Map([...columns, ["noted", [at]]]), spare: spare.filter((each) => each !== at) };
  const title = titles[at] ?? "";
  findings.doubt({
    setting: ["columns", "description"],
    question: `Cột ${quotedCell(title)} trông giống mô tả sản phẩm. Có cho khách nghe cột này không`,
    choices: { [title]: "có, đó là mô tả cho khách" },
  });
  findings.warnings.add(
    `cột ${quotedCell(title)} trông giống mô tả nhưng bot không nói cho khách; nếu khách được nghe, hãy ghi "description: ${title}" ở mục files.products.columns của shop.yaml`,
  );
  return header;
}
