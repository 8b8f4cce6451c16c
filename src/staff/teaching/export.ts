import { existsSync } from "node:fs";
import { join } from "node:path";
import { Document, parseDocument } from "yaml";
import { readText } from "../../dialogs/yaml-file.js";
import { append, unique } from "../../domain/lists.js";
import { type Curriculum, definitionsOf, taughtSentences } from "./curriculum.js";

type Additions = [keys: string[], value: unknown][];

/** The shop's own copy of a file, comments and all, with more in it. Lists grow and anything else is replaced. */
function withAdditions(path: string, additions: Additions): string {
  const options = { schema: "failsafe" };
  const document = existsSync(path) ? parseDocument(readText(path), options) : new Document({}, options);
  const written = document.toJS() ?? {};
  for (const [keys, value] of additions) {
    const whole = Array.isArray(value) ? unique([...(written[keys.join()] ?? []), ...value]) : value;
    document.setIn(keys, document.createNode(whole));
  }
  return document.toString({ lineWidth: 0 });
}

/** The files, by their paths in the shop's folder, that make the bot know what was taught without the store. */
export function exportedFiles(curriculum: Curriculum, shopDir: string): Record<string, string> {
  const examples = new Map<string, string[]>();
  for (const { intent, text } of curriculum.examples) append(examples, intent, text);
  const nested = (entries: Iterable<[string, unknown]>): Additions =>
    [...entries].map(([key, value]) => [key.split("."), value]);
  const files = Object.entries({
    "dialogs/intents/taught.yaml": nested(examples),
    "dialogs/intents.yaml": nested(Object.entries(definitionsOf(curriculum))),
    "dialogs/replies/vi.yaml": nested(taughtSentences(curriculum, "vi")),
    "dialogs/replies/en.yaml": nested(taughtSentences(curriculum, "en")),
  }).filter(([, additions]) => additions.length > 0);
  return Object.fromEntries(files.map(([name, additions]) => [name, withAdditions(join(shopDir, name), additions)]));
}
