import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual as isSame } from "node:util";
import { readText } from "../../dialogs/yaml-file.js";
import type { Reader } from "../../language/reader.js";
import { FOR_OWNERS } from "../../shop/files/problems.js";
import { type FileSettings, fileSettingsSchema } from "../../shop/files/settings.js";
import { PROFILE_HEADING } from "../../shop/folder/folder.js";
import { profileSchema } from "../../shop/profile.js";
import { Denial } from "../endpoint.js";
import { type FolderDraft, PROFILE } from "./draft.js";
import type { FieldIssue, YamlMap } from "./wire.js";
import { differingKeys, mapIn, mergeYaml, rewriteYaml, yamlValuesOf } from "./yaml-edit.js";

/** Empty where there is no file, or none that can be read as text. */
function textAt(path: string): string {
  try {
    return readText(path);
  } catch {
    return "";
  }
}

function valuesAt(path: string): YamlMap | undefined {
  const text = textAt(path);
  return text || !existsSync(path) ? yamlValuesOf(text) : undefined;
}

/** The draft's shop.yaml. */
export class DraftProfile {
  /** The served file as it was when the draft was made from it. */
  readonly #base: string;

  constructor(private readonly draft: FolderDraft) {
    this.#base = join(draft.root, "base.yaml");
  }

  /** Nothing if the file has been spoilt by hand. */
  get values(): YamlMap | undefined {
    return valuesAt(this.draft.pathOf(PROFILE));
  }

  get served(): YamlMap | undefined {
    return valuesAt(this.draft.servedPath(PROFILE));
  }

  get files(): FileSettings {
    return settingsIn(this.values);
  }

  /** Whether the served file has been edited by hand since the draft was made from it. */
  get isBehind(): boolean {
    return this.draft.fateOf(PROFILE) !== undefined && textAt(this.#base) !== textAt(this.draft.servedPath(PROFILE));
  }

  async edit(change: (values: YamlMap) => YamlMap): Promise<void> {
    const values = change(this.values ?? unreadable());
    if (isSame(values, this.values)) return;
    if (isSame(values, this.served)) return this.draft.forget(PROFILE);
    await this.#stage(this.draft.pathOf(PROFILE), values);
  }

  /** Carries the draft's changes over to the served file as it now is, so that neither undoes the other. */
  async catchUp(): Promise<void> {
    const { served, values, isBehind } = this;
    if (!isBehind || !served) return;
    await this.#stage(this.draft.servedPath(PROFILE), mapIn(mergeYaml(valuesAt(this.#base), values, served)));
  }

  /** To be called whenever a shop.yaml is staged. */
  async noteBase(): Promise<void> {
    await writeFile(await this.draft.prepare(this.#base), textAt(this.draft.servedPath(PROFILE)));
  }

  async #stage(from: string, values: YamlMap): Promise<void> {
    let text: string;
    try {
      text = existsSync(from) ? rewriteYaml(textAt(from), values) : PROFILE_HEADING + rewriteYaml("", values);
    } catch {
      unreadable();
    }
    await this.noteBase();
    await this.draft.put(PROFILE, text);
  }
}

function unreadable(): never {
  throw new Denial(409, "profile-unreadable", "shop.yaml is written in a way that the console cannot edit.");
}

/** What shop.yaml says of the other files, even when the rest of it is wrong. */
export function settingsIn(values: YamlMap = {}): FileSettings {
  return fileSettingsSchema.safeParse(values.files || {}).data ?? fileSettingsSchema.parse({});
}

/** What a form's values would make wrong. Faults that were there before, under other keys, are not the form's. */
export function issuesOf(before: YamlMap, after: YamlMap, keys: string[], reader: Reader): FieldIssue[] {
  const check = (values: YamlMap): FieldIssue[] =>
    (profileSchema(reader).safeParse(values, { error: FOR_OWNERS.issue }).error?.issues ?? []).map(
      ({ path, message }) => ({ path: path.join("."), message }),
    );
  const own = [...keys, ...differingKeys(before, after)];
  const earlier = check(before).map(({ path }) => path);
  return check(after).filter(({ path }) => own.includes(path.split(".")[0] ?? "") || !earlier.includes(path));
}
