import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Example } from "../../dialogs/intents.js";
import type { ShopVocabulary } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import type { Lexicon } from "../../language/lexicon.js";
import { Reader } from "../../language/reader.js";
import { packagePath } from "../../settings/paths.js";
import { featuresOf } from "./features.js";
import { Classifier, type ModelData } from "./model.js";
import { train } from "./train.js";

export const SHIPPED_MODEL = packagePath("dist/router.model");

/** Examples come from many shops, so anything with the look of an order code is one. */
export const NO_SHOP: ShopVocabulary = {
  findOrderCodes: (text) =>
    [...text.matchAll(/\b[a-z]{2,4}-?\d{4,}(?:-\d+)*\b/gi)].map(({ index, 0: code }) => ({
      start: index,
      end: index + code.length,
      code,
    })),
  findGoods: () => [],
  spell: () => undefined,
};

interface StoredModel {
  fingerprint: string;
  data: ModelData;
}

/** Each example is learnt with and without its diacritics, so that they are evidence when typed and not missed when not. */
export function trainOn(examples: Pick<Example, "text" | "intent">[], lexicon: Lexicon): Classifier {
  const reader = new Reader(lexicon, NO_SHOP);
  const { opener = [], closer = [] } = lexicon.lists.classes;
  const lessons = examples.map(({ text, intent }, at) => {
    const wrapped = [`${opener[at % opener.length]} ${text}`, `${text} ${closer[at % closer.length]}`];
    const polite = ["greeting", "acknowledge", "thanks"].includes(intent) ? [] : wrapped;
    const spellings = [
      text,
      text,
      foldAccents(text),
      ...polite.map((each, side) => ((at + side) % 3 === 0 ? foldAccents(each) : each)),
    ];
    return { label: intent, spellings: spellings.map((each) => featuresOf(reader.read(each))) };
  });
  return new Classifier(train(lessons));
}

/** Only examples count: a shop's own words and goods reach the model as word classes, which need no training. */
function fingerprintOf({ folders }: Dialogs): string {
  return folders
    .filesIn("intents")
    .reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256"))
    .digest("hex");
}

const writtenAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function trainAndStore(dialogs: Dialogs, path?: string): Classifier {
  const classifier = trainOn(dialogs.intents.readExamples(), dialogs.lexicon);
  if (!path) return classifier;
  mkdirSync(dirname(path), { recursive: true });
  // Written whole and then renamed, so that another process never reads half a model.
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, serialize({ fingerprint: fingerprintOf(dialogs), data: classifier.data } satisfies StoredModel));
  renameSync(draft, path);
  return classifier;
}

/** The model that the build trained or, where a shop adds examples, one trained on first use and kept in `cacheDir`. */
export function loadClassifier(dialogs: Dialogs, cacheDir?: string, onTraining?: () => void): Classifier {
  const fingerprint = fingerprintOf(dialogs);
  const cached = cacheDir && join(cacheDir, "router.model");
  // A newer build may read messages differently, so it outdates what an older one trained.
  for (const path of [SHIPPED_MODEL, cached && writtenAt(cached) > writtenAt(SHIPPED_MODEL) ? cached : undefined]) {
    const stored: StoredModel | undefined = path && existsSync(path) ? deserialize(readFileSync(path)) : undefined;
    if (stored?.fingerprint === fingerprint) return new Classifier(stored.data);
  }
  onTraining?.();
  return trainAndStore(dialogs, cached);
}
