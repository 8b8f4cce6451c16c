import { sep } from "node:path";
import type { CheckLine } from "../../shop/folder/check.js";
import type { FolderDraft } from "./draft.js";
import type { SetupFinding } from "./wire.js";

/** The readers' remedies are for someone with a text editor. In the console, the same is done by choosing. */
const IN_THE_CONSOLE: [remedy: RegExp, instead: string][] = [
  [/ như shop\.yaml ghi[^.]*/, " như đã chọn trước đây; hãy tải lại tệp"],
  [/; hãy đặt tên cột đó là [^;]*shop\.yaml/, "; hãy chọn cột đó trong danh sách"],
  [
    /(; hãy (?:(?!shop\.yaml)[^;])*?), hoặc [^;]*shop\.yaml[^;]*?(?=\. [A-ZĐ]|\.$)/,
    "$1 trong tệp, hoặc trả lời câu hỏi của bot về tệp này",
  ],
  [/; [^;]*shop\.yaml[^;]*?(?=\. [A-ZĐ]|\.$)/, "; hãy trả lời câu hỏi của bot về tệp này"],
  [/hãy đặt một dòng "## Tên mục" trước mỗi phần/, "hãy đặt một tiêu đề trước mỗi phần"],
  [/hãy chép nội dung sang một tệp \.md/, "hãy chép nội dung vào một trang mới"],
];

/** The problems and warnings of a check, with no path on the server and no need of YAML. */
export function findingsOf(lines: CheckLine[], draft: FolderDraft, folder = draft.stagedDir): SetupFinding[] {
  return lines.flatMap(({ kind, text }) => {
    if (kind !== "problem" && kind !== "warning") return [];
    const named = text.replaceAll(folder + sep, "").replaceAll(draft.shopDir + sep, "");
    return { kind, text: IN_THE_CONSOLE.reduce((each, [remedy, instead]) => each.replace(remedy, instead), named) };
  });
}
