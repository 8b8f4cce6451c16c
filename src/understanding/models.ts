import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Dialogs } from "../dialogs/dialogs.js";
import { exampleFiles, readExamples } from "../dialogs/examples.js";
import { packagePath } from "../settings/paths.js";
import { Classifier, type ModelData } from "./classifier/model.js";
import { Tagger } from "./tagger/tagger.js";
import type { Models } from "./trained-models.js";
import { learn, learnMore } from "./training/learn.js";

interface Stored extends Omit<Models, "tagger" | "classifier"> {
  fingerprint: string;
  tagger: Tagger["data"];
  classifier: ModelData;
}

export const SHIPPED_MODELS = packagePath("dist/reader.model");

const isShipped = (path: string): boolean => path.startsWith(packagePath("dialogs"));
const writtenAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Only examples count: a shop's own words and goods reach the models as word classes, which need no training. */
function fingerprintOf(files: string[]): string {
  return files.reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256")).digest("hex");
}

/** Models never change once read, so several bots in one process share them. */
let lastRead: { version: string; stored: Stored; classifier: Classifier } | undefined;

/** An array that happens to be aligned in the file comes as a view of it, and would keep the whole file in memory. */
function readStored(path: string): Stored {
  const bytes = readFileSync(path);
  const stored: Stored = deserialize(bytes);
  const { tagger, classifier } = stored;
  for (const data of [tagger.tags, tagger.cuts, classifier])
    if (data.weights.buffer === bytes.buffer) data.weights = data.weights.slice();
  classifier.rarity = classifier.rarity.slice();
  stored.rehearsal = new Uint8Array(stored.rehearsal);
  return stored;
}

function storedAt(path: string, files: string[], { lexicon }: Dialogs): Models | undefined {
  if (!existsSync(path)) return undefined;
  const version = `${path} ${writtenAt(path)}`;
  if (lastRead?.version !== version) {
    const stored = readStored(path);
    lastRead = { version, stored, classifier: new Classifier(stored.classifier) };
  }
  const { stored, classifier } = lastRead;
  if (stored.fingerprint !== fingerprintOf(files)) return undefined;
  return { ...stored, tagger: new Tagger(stored.tagger, lexicon), classifier };
}

function store({ tagger, classifier, ...fitted }: Models, files: string[], path: string): void {
  const stored: Stored = {
    fingerprint: fingerprintOf(files),
    tagger: tagger.data,
    classifier: classifier.data,
    ...fitted,
  };
  mkdirSync(dirname(path), { recursive: true });
  // Written whole and then renamed, so that another process never reads half a model.
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, serialize(stored));
  renameSync(draft, path);
}

/** `base` was trained on the shipped examples. It will do unless the shop's own have tags, which the tagger must learn. */
export function trainAndStore(dialogs: Dialogs, path?: string, base?: Models): Models {
  const files = exampleFiles(dialogs.folders);
  const examples = readExamples(files, dialogs.intents);
  const own = examples.filter(({ source }) => !isShipped(source));
  const general = examples.filter(({ source, tags }) => isShipped(source) || tags);
  const trained = base && !own.some(({ tags }) => tags) ? base : learn(general, dialogs);
  const models = own.length > 0 ? learnMore(trained, own, general, dialogs) : trained;
  if (path) store(models, files, path);
  return models;
}

/** Trains the shipped models, unless they already know the shipped examples as they now are. */
export function keepShippedCurrent(dialogs: Dialogs): void {
  if (!storedAt(SHIPPED_MODELS, exampleFiles(dialogs.folders), dialogs)) trainAndStore(dialogs, SHIPPED_MODELS);
}

/** The models that the build trained or, where a shop adds examples, ones trained on first use and kept in `cacheDir`. */
export function loadModels(dialogs: Dialogs, cacheDir?: string, onTraining?: () => void): Models {
  const files = exampleFiles(dialogs.folders);
  const shipped = (): Models | undefined => storedAt(SHIPPED_MODELS, files.filter(isShipped), dialogs);
  const cached = cacheDir && join(cacheDir, "reader.model");
  // A newer build may read messages differently, so it outdates what an older one trained.
  const isCacheFresh = cached && writtenAt(cached) > writtenAt(SHIPPED_MODELS);
  const stored = (files.every(isShipped) && shipped()) || (isCacheFresh && storedAt(cached, files, dialogs));
  if (stored) return stored;
  onTraining?.();
  return trainAndStore(dialogs, cached, shipped());
}
