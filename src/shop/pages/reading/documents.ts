// Word and PDF files, which are unpacked under a cap on memory and time.
import { stat } from "node:fs/promises";
import type { StructuredTextItem } from "unpdf";
import { OversizedFile, readCapped } from "../../capped-reader.js";

/** Pictures are not read, and are most of a document's size. */
const READ_WORD = `async (mammoth, path) => {
  const styleMap = ["p[style-name='Title'] => h1:fresh"];
  const convertImage = mammoth.images.imgElement(() => ({ src: "" }));
  return [(await mammoth.convertToHtml({ path }, { styleMap, convertImage })).value];
}`;
const READ_PDF = `async ({ extractTextItems, getDocumentProxy }, path) => {
  const document = await getDocumentProxy(new Uint8Array(require("node:fs").readFileSync(path)), { verbosity: 0 });
  return (await extractTextItems(document).finally(() => document.loadingTask.destroy())).items;
}`;
/** In characters, about 600 printed pages. What is unpacked is then laid out and indexed in the bot's own process. */
const LONGEST_TEXT = 2_000_000;

async function unpacked<Part>(
  library: string,
  read: string,
  path: string,
  lengthOf: (part: Part) => number,
): Promise<Part[]> {
  const parts: Part[] = [];
  let length = 0;
  await readCapped<Part>({ library, read, path, size: (await stat(path)).size }, (part) => {
    length += lengthOf(part);
    if (length > LONGEST_TEXT) throw new OversizedFile();
    parts.push(part);
    return 0;
  });
  return parts;
}

export const htmlOfWord = async (path: string): Promise<string> =>
  (await unpacked<string>("mammoth", READ_WORD, path, ({ length }) => length)).join("");

/** The texts of each page, with where they stand. */
export const textsOfPdf = (path: string): Promise<StructuredTextItem[][]> =>
  unpacked<StructuredTextItem[]>("unpdf", READ_PDF, path, (items) =>
    items.reduce((all, { str }) => all + str.length + 1, 0),
  );
