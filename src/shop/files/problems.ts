import type { FileWording } from "../../dialogs/yaml-file.js";
import { SetupError } from "../../domain/setup-error.js";
import { shorten } from "../../language/format.js";
import { FILE_KEYS } from "./settings.js";

const MOST_PROBLEMS = 200;
const MOST_DOUBTS = 12;
const ROWS_NAMED = 5;
/** Bad rows are few if they are this share of a file, or this many in a small one. */
const BAD_SHARE = 0.1;
const FEW_ROWS = 5;

const YAML_MISTAKES: Record<string, string> = {
  DUPLICATE_KEY: "mục này đã có ở phía trên; hãy xóa một trong hai",
  TAB_AS_INDENT: "đầu dòng có dấu Tab; hãy thụt dòng bằng dấu cách",
  BAD_INDENT: "dòng này thụt vào không đều với các dòng cùng nhóm; hãy sửa số dấu cách ở đầu dòng",
};
const YAML_ADVICE =
  'không đọc được; mỗi dòng viết dạng "tên: giá trị", thụt dòng cho đều, và đặt giá trị có dấu hai chấm trong ngoặc kép';

/** The shop's folder is kept by its owner, so what is wrong with it is said in plain Vietnamese. */
export const FOR_OWNERS: FileWording = {
  line: "dòng",
  noFile: "không có tệp này",
  notUtf8:
    'tệp không được lưu theo bảng mã UTF-8 nên chữ có dấu sẽ bị sai; hãy lưu lại (Excel: chọn "CSV UTF-8" hoặc .xlsx; Notepad: chọn Encoding là UTF-8)',
  syntax: ({ code }) => YAML_MISTAKES[code] ?? YAML_ADVICE,
  issue(issue) {
    if (issue.input === undefined) return "còn thiếu; hãy thêm vào";
    if (issue.code === "unrecognized_keys") {
      const home = new Map(FILE_KEYS).get(issue.keys[0] ?? "");
      const remedy = home ? `hãy chuyển nó vào ${home}` : "hãy xem lại chính tả";
      return `ở đây không có mục nào tên "${issue.keys.join('", "')}"; ${remedy}`;
    }
    if (issue.code === "invalid_value") return `phải là một trong: ${issue.values.join(", ")}`;
    return "viết chưa đúng dạng; hãy xem ví dụ trong docs/shop.md";
  },
};

/** A cell as a message shows it. Messages reach logs, and a misplaced cell may hold a phone number. */
export function quotedCell(text: string): string {
  const masked = text.replace(/\p{Cc}/gu, " ").replace(/(?<![\p{L}\d])(?:0|84)(?:[ .]?\d){9,}/gu, "0…");
  return `"${shorten(masked, 60)}"`;
}

/** Remarks on one file. One that holds for many rows is made once. */
class Remarks {
  readonly #found = new Map<string, { rows: number[]; count: number }>();
  #unlisted = 0;

  constructor(private readonly path: string) {}

  get isEmpty(): boolean {
    return this.#found.size === 0;
  }

  add(text: string, row?: number): void {
    if (!this.#found.has(text) && this.#found.size >= MOST_PROBLEMS) {
      this.#unlisted += 1;
      return;
    }
    const entry = this.#found.get(text) ?? { rows: [], count: 0 };
    this.#found.set(text, entry);
    if (row === undefined) return;
    entry.count += 1;
    if (entry.rows.length < ROWS_NAMED) entry.rows.push(row);
  }

  list(): string[] {
    const lines = [...this.#found].map(([text, { rows, count }]) => {
      const others = count > rows.length ? ` và ${count - rows.length} dòng khác` : "";
      return `${this.path}${count > 0 ? `, dòng ${rows.join(", ")}${others}` : ""}: ${text}.`;
    });
    return this.#unlisted > 0 ? [...lines, `${this.path}: còn ${this.#unlisted} chỗ nữa chưa liệt kê.`] : lines;
  }
}

/** What only the owner can say about a file. `tongdai init` asks it, and writes the answer to shop.yaml. */
export interface OwnerQuestion {
  /** The keys that lead to it from the file's own settings. */
  setting: string[];
  question: string;
  /** Each value of the setting, with how it is put to the owner. */
  choices: Record<string, string>;
  /** What the bot takes it to be meanwhile. */
  usual?: string;
}

/** A refusal that the owner's answers may lift. */
export class NeedsOwnerAnswers extends SetupError {
  constructor(
    problems: string[],
    readonly doubts: OwnerQuestion[],
  ) {
    super(problems);
  }
}

/** A problem stops the file from being used. A warning says what was left out of it, or how it was understood. */
export class FileFindings {
  readonly problems: Remarks;
  readonly warnings: Remarks;
  readonly #faults: Remarks;
  readonly #badRows = new Set<number>();
  readonly #doubts = new Map<string, OwnerQuestion>();
  leftOut: string[] = [];

  constructor(path: string) {
    this.problems = new Remarks(path);
    this.warnings = new Remarks(path);
    this.#faults = new Remarks(path);
  }

  get doubts(): OwnerQuestion[] {
    return [...this.#doubts.values()];
  }

  doubt(doubt: OwnerQuestion): void {
    if (this.#doubts.size < MOST_DOUBTS) this.#doubts.set(doubt.setting.join("\n"), doubt);
  }

  /** A row that cannot be used. */
  fault(text: string, row: number): void {
    this.#faults.add(text, row);
    this.#badRows.add(row);
  }

  isBad(row: number): boolean {
    return this.#badRows.has(row);
  }

  /** A few bad rows are left out, as `outcome` says. Many mean that the file is misread, and it is refused. */
  settle(rows: number, outcome: string): void {
    const bad = this.#badRows.size;
    const areFew = bad <= rows * BAD_SHARE || (bad <= FEW_ROWS && bad < rows / 2);
    if (!areFew || !this.problems.isEmpty)
      throw new NeedsOwnerAnswers([...this.problems.list(), ...this.#faults.list()], this.doubts);
    this.leftOut = this.#faults.list().map((fault) => `${fault} ${outcome}.`);
  }

  listWarnings(): string[] {
    return [...this.leftOut, ...this.warnings.list()];
  }
}

export function fileError(path: string, ...problems: string[]): SetupError {
  return new SetupError(problems.map((problem) => `${path}: ${problem}.`));
}
