import { z } from "zod";
import type { Language } from "../domain/message.js";
import { SetupError } from "../domain/setup-error.js";
import { packagePath } from "../settings/paths.js";
import type { DialogFolders } from "./folders.js";
import { readYaml } from "./yaml-file.js";

export type ReplyValues = Record<string, string | number>;

interface Tree {
  [key: string]: string | Tree;
}

const treeSchema: z.ZodType<Tree> = z.lazy(() => z.record(z.string(), z.union([z.string(), treeSchema])));
/** A shop gives its own sentences in one file, whichever of these has the shipped one. */
const SHIPPED_IN = [
  "replies",
  "replies/goods",
  "replies/sizes",
  "replies/channels",
  "replies/selling",
  "replies/stock",
  "replies/model",
];
const PLACEHOLDER = /\{(\w+)\}/g;
/** Every sentence may use these. */
const ALWAYS_GIVEN = ["you", "You", "shop", "hotline"];

function flatten(tree: Tree, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const placeholdersOf = (template = ""): string[] => [...template.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);

/** For a sentence that is given no values of its own. */
export const unknownPlaceholderIn = (template: string): string | undefined =>
  placeholdersOf(template).find((name) => !ALWAYS_GIVEN.includes(name));

function loadTemplates(folders: DialogFolders, language: Language): Map<string, string> {
  const [, ...own] = folders.paths(`replies/${language}.yaml`);
  const shipped = SHIPPED_IN.map((folder) => packagePath(`dialogs/${folder}/${language}.yaml`));
  const templates = new Map(shipped.flatMap((path) => flatten(readYaml(path, treeSchema))));
  for (const path of own) {
    for (const [key, template] of flatten(readYaml(path, treeSchema))) {
      const given = [...ALWAYS_GIVEN, ...placeholdersOf(templates.get(key))];
      const unknown = placeholdersOf(template).find((name) => !given.includes(name));
      if (unknown) throw new SetupError([`${path}: ${key} uses {${unknown}}; it can use ${given.join(", ")}.`]);
      templates.set(key, template);
    }
  }
  return templates;
}

/** Every sentence that the bot says. */
export class Replies {
  readonly #templates: Record<Language, Map<string, string>>;
  #taught?: Record<Language, Map<string, string>>;

  constructor(folders: DialogFolders) {
    this.#templates = { vi: loadTemplates(folders, "vi"), en: loadTemplates(folders, "en") };
  }

  /** A sentence that a shop wrote only in Vietnamese is used for English too. */
  template(language: Language, key: string): string | undefined {
    const taught = this.#taught?.[language].get(key) ?? this.#taught?.vi.get(key);
    return taught ?? this.#templates[language].get(key) ?? this.#templates.vi.get(key);
  }

  /** Lays sentences that staff wrote over those of the files, in place of any taught before. */
  teach(sentences: Record<Language, Map<string, string>>): void {
    this.#taught = sentences;
  }

  keys(language: Language): string[] {
    return [...this.#templates[language].keys()];
  }
}

/** Values go in as they are: braces in a customer's text are not filled in again. */
export function fill(template: string, lookUp: (name: string) => string | number | undefined): string {
  return template.replace(PLACEHOLDER, (_, name: string) => String(lookUp(name) ?? ""));
}
