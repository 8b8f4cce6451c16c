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
import { type Features, featuresOf } from "./features.js";
import { Classifier, type ModelData } from "./model.js";
import { type FurtherLesson, refine } from "./refine.js";
import { withoutSubject } from "./subject.js";
import { type Lesson, train } from "./train.js";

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

export type Labelled = Pick<Example, "text" | "intent">;

interface StoredModel {
  fingerprint: string;
  data: ModelData;
}

/** Each example is learnt with and without its diacritics, so that they are evidence when typed and not missed when not. */
function lessonOf({ text, intent }: Labelled, at: number, reader: Reader): Lesson {
  const { opener = [], closer = [] } = reader.lexicon.lists.classes;
  const wrapped = [`${opener[at % opener.length]} ${text}`, `${text} ${closer[at % closer.length]}`];
  const polite = ["greeting", "acknowledge", "thanks"].includes(intent) ? [] : wrapped;
  const spellings = [
    text,
    text,
    foldAccents(text),
    ...polite.map((each, side) => ((at + side) % 3 === 0 ? foldAccents(each) : each)),
  ];
  return { label: intent, spellings: spellings.map((each) => featuresOf(reader.read(each))) };
}

export function trainOn(examples: Labelled[], lexicon: Lexicon): Classifier {
  const reader = new Reader(lexicon, NO_SHOP);
  return new Classifier(train(examples.map((example, at) => lessonOf(example, at, reader))));
}

/** A new intent has no examples of what it is not, so each of its own gives one: itself, without its subject. */
export function furtherLessonOf(example: Labelled, at: number, reader: Reader, base: Classifier): FurtherLesson {
  const lesson = lessonOf(example, at, reader);
  if (base.data.labels.includes(example.intent)) return { ...lesson, frames: [] };
  const frame = withoutSubject(reader.read(example.text), base, reader.lexicon);
  return { ...lesson, frames: [frame, foldAccents(frame)].map((each) => featuresOf(reader.read(each))) };
}

/** What `refine` must not forget. Every third text is without its diacritics. */
export function rehearsalOf(examples: Labelled[], lexicon: Lexicon): Features[] {
  const reader = new Reader(lexicon, NO_SHOP);
  return examples.map(({ text }, at) => featuresOf(reader.read(at % 3 === 0 ? foldAccents(text) : text)));
}

const isShipped = (path: string): boolean => path.startsWith(packagePath("dialogs"));

/** Only examples count: a shop's own words and goods reach the model as word classes, which need no training. */
function fingerprintOf(files: string[]): string {
  return files.reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256")).digest("hex");
}

const writtenAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function storedAt(path: string, files: string[]): Classifier | undefined {
  const stored: StoredModel | undefined = existsSync(path) ? deserialize(readFileSync(path)) : undefined;
  return stored?.fingerprint === fingerprintOf(files) ? new Classifier(stored.data) : undefined;
}

/** A shop's own examples refine the shipped model, as lessons from the console do, so that a few of them count. */
function learn({ intents, lexicon }: Dialogs, base?: Classifier): Classifier {
  const examples = intents.readExamples();
  const shipped = examples.filter(({ source }) => isShipped(source));
  const own = examples.filter(({ source }) => !isShipped(source));
  const general = base ?? trainOn(shipped, lexicon);
  if (own.length === 0) return general;
  const reader = new Reader(lexicon, NO_SHOP);
  const lessons = own.map((example, at) => furtherLessonOf(example, at, reader, general));
  return new Classifier(refine(general.data, lessons, rehearsalOf(shipped, lexicon)));
}

export function trainAndStore(dialogs: Dialogs, path?: string, base?: Classifier): Classifier {
  const classifier = learn(dialogs, base);
  if (!path) return classifier;
  mkdirSync(dirname(path), { recursive: true });
  // Written whole and then renamed, so that another process never reads half a model.
  const draft = `${path}.${process.pid}`;
  const fingerprint = fingerprintOf(dialogs.folders.filesIn("intents"));
  writeFileSync(draft, serialize({ fingerprint, data: classifier.data } satisfies StoredModel));
  renameSync(draft, path);
  return classifier;
}

/** The model that the build trained or, where a shop adds examples, one trained on first use and kept in `cacheDir`. */
export function loadClassifier(dialogs: Dialogs, cacheDir?: string, onTraining?: () => void): Classifier {
  const files = dialogs.folders.filesIn("intents");
  const shipped = (): Classifier | undefined => storedAt(SHIPPED_MODEL, files.filter(isShipped));
  const cached = cacheDir && join(cacheDir, "router.model");
  // A newer build may read messages differently, so it outdates what an older one trained.
  const isCacheFresh = cached && writtenAt(cached) > writtenAt(SHIPPED_MODEL);
  const stored = (files.every(isShipped) && shipped()) || (isCacheFresh && storedAt(cached, files));
  if (stored) return stored;
  onTraining?.();
  return trainAndStore(dialogs, cached, shipped());
}
