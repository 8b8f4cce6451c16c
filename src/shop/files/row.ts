import { type CellReader, tidy, UnreadableCell } from "./cells.js";
import type { Header } from "./header.js";
import { type FileFindings, quotedCell } from "./problems.js";

/** Shared, since a large file would otherwise keep several empty lists for each row. */
const NONE: never[] = [];

/** A row's cells by what they hold. A cell that cannot be read is reported, and then counts as empty. */
export class Row<Field extends string> {
  constructor(
    readonly number: number,
    private readonly cells: string[],
    private readonly header: Header,
    private readonly findings: FileFindings,
  ) {}

  /** Whether the file has such a column. */
  has(field: Field): boolean {
    return this.#columns(field).length > 0;
  }

  text(field: Field): string {
    return this.#textAt(this.#columns(field)[0]);
  }

  texts(field: Field): string[] {
    return this.#columns(field).map((at) => this.#textAt(at));
  }

  /** Whether the row ends before this field's column. */
  endsBefore(field: Field): boolean {
    return this.#columns(field).some((at) => at >= this.cells.length);
  }

  /** The field's cells with their line breaks, and as much untidiness as they have. */
  written(field: Field): string[] {
    return this.writtenAt(this.#columns(field));
  }

  writtenAt(columns: number[]): string[] {
    return columns.length > 0 ? columns.map((at) => this.cells[at] ?? "") : NONE;
  }

  read<Value>(field: Field, reader: CellReader<Value>): Value | undefined {
    return this.#readAt(this.#columns(field)[0], reader);
  }

  readAll<Value>(field: Field, reader: CellReader<Value | undefined>): Value[] {
    return this.#columns(field)
      .map((at) => this.#readAt(at, reader))
      .filter((value) => value !== undefined);
  }

  need<Value>(field: Field, reader: CellReader<Value>): Value | undefined {
    const value = this.read(field, reader);
    if (value === undefined && !this.text(field)) this.problem(`cột ${this.title(field)} đang trống; hãy điền vào`);
    return value;
  }

  title(field: Field): string {
    return quotedCell(this.header.titles[this.#columns(field)[0] ?? -1] ?? field);
  }

  problem(text: string): void {
    this.findings.fault(text, this.number);
  }

  warn(text: string): void {
    this.findings.warnings.add(text, this.number);
  }

  #columns(field: Field): number[] {
    return this.header.columns.get(field) ?? NONE;
  }

  #textAt(at: number | undefined): string {
    return at === undefined ? "" : tidy(this.cells[at] ?? "");
  }

  #readAt<Value>(at: number | undefined, reader: CellReader<Value>): Value | undefined {
    const text = this.#textAt(at);
    const value = text ? reader(text) : undefined;
    if (!(value instanceof UnreadableCell)) return value;
    this.problem(`cột ${quotedCell(this.header.titles[at ?? -1] ?? "")}: ${quotedCell(text)} ${value.reason}`);
    if (value.doubt) this.findings.doubt(value.doubt);
    return undefined;
  }
}
