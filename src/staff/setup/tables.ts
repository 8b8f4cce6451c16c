import { existsSync } from "node:fs";
import { extname } from "node:path";
import { isDeepStrictEqual as isSame } from "node:util";
import { LRUCache } from "lru-cache";
import { unique } from "../../domain/lists.js";
import { SetupError } from "../../domain/setup-error.js";
import { candidatePaths } from "../../shop/files/locate.js";
import { checkLines } from "../../shop/folder/check.js";
import { stampOf } from "../../shop/folder/watch.js";
import type { Shop } from "../../shop/shop.js";
import { Denial } from "../endpoint.js";
import { withColumn, withoutLostColumns } from "./columns.js";
import type { FolderDraft } from "./draft.js";
import { headerOf, readTable, type TableReading } from "./preview.js";
import { type DraftProfile, settingsIn } from "./profile.js";
import type { Column, SetupChange, Table, TablePreview, YamlMap } from "./wire.js";
import { findingsOf } from "./wording.js";
import { mapIn, withValue } from "./yaml-edit.js";

const TITLES = { products: "Tệp sản phẩm", orders: "Tệp đơn hàng" };

const stale = (): Denial => new Denial(409, "stale", "The file has changed since it was shown.");

/** The draft's product and order files, and what their owner says of them. */
export class DraftTables {
  readonly #readings = new LRUCache<string, Promise<TableReading>>({ max: 4 });

  constructor(
    private readonly draft: FolderDraft,
    private readonly profile: DraftProfile,
    /** Gives nothing while the demo is served, which is no shop to compare with. */
    private readonly served: () => Shop | undefined,
  ) {}

  pathOf(table: Table): string | undefined {
    return this.draft.tablePath(table, this.profile.files[table]);
  }

  isServed(table: Table): boolean {
    const settings = settingsIn(this.profile.served)[table];
    return candidatePaths(this.draft.shopDir, table, settings).some((path) => existsSync(path));
  }

  changeTo(table: Table): Extract<SetupChange, { kind: "table" }> | undefined {
    const fates = this.namesOf(table).flatMap((name) => this.draft.fateOf(name) ?? []);
    const isReread = !isSame(this.profile.files[table], settingsIn(this.profile.served)[table]);
    const fate = fates.length > 1 ? "replaced" : (fates[0] ?? (isReread ? "reread" : undefined));
    return fate && { kind: "table", table, fate };
  }

  async preview(table: Table): Promise<TablePreview> {
    const { lines, ...reading } = await this.#read(table);
    // The file is kept under a name that its owner never gave it.
    const named = (text: string): string => text.replace(/^.*?\.(csv|tsv|xlsx)(?=[,:])/i, TITLES[table]);
    return {
      ...reading,
      findings: findingsOf(lines, this.draft).map(({ kind, text }) => ({ kind, text: named(text) })),
    };
  }

  /** The file takes the place of the table's present one, and keeps the name that shop.yaml gives that. */
  async upload(table: Table, extension: string, content: Buffer, writtenAt: Date): Promise<void> {
    const { file } = this.profile.files[table];
    const present = file ? this.draft.nameOf(file) : table;
    if (!present) throw new Denial(409, "outside-folder", "shop.yaml names a file outside the shop's folder.");
    const name = present.slice(0, present.length - extname(present).length) + extension;
    const earlier = this.namesOf(table);
    await this.draft.put(name, content, writtenAt);
    for (const other of earlier) if (other !== name) await this.draft.remove(other);

    const path = this.draft.pathOf(name);
    const { files } = this.profile;
    const onItsSheet = await headerOf(table, path, files);
    const header = onItsSheet ?? (await headerOf(table, path, { ...files, [table]: { ...files[table], sheet: "" } }));
    await this.#edit(table, (settings) => {
      const named = file && name !== present ? { ...settings, file: name } : settings;
      if (!header) return named;
      return withoutLostColumns(onItsSheet ? named : withValue(named, ["sheet"]), header.titles);
    });
  }

  async setColumn(table: Table, choice: Pick<Column, "title" | "use" | "label">): Promise<void> {
    const { fields, columns, inside } = await this.#read(table);
    const hasAttributes = table === "products";
    const column = [...columns, ...inside].find(({ title }) => title === choice.title);
    if (!column) throw stale();
    const uses = [
      "hidden",
      ...(hasAttributes ? ["told"] : []),
      ...(columns.includes(column) ? Object.keys(fields) : []),
    ];
    if (!uses.includes(choice.use) || ["cost", "platform"].includes(column.use))
      throw new Denial(400, "bad-input", "This column cannot be read as that.");
    await this.#edit(table, (settings) => withColumn(settings, columns, choice, hasAttributes));
  }

  /** With no `value`, an earlier answer is taken back, and the question is asked again. */
  async answer(table: Table, setting: string[], value?: string): Promise<void> {
    const { questions, answers } = await this.#read(table);
    const isIt = (each: { setting: string[] }): boolean => isSame(each.setting, setting);
    const isAsked =
      value === undefined ? answers.some(isIt) : Object.hasOwn(questions.find(isIt)?.choices ?? {}, value);
    if (!isAsked) throw stale();
    await this.#edit(table, (settings) => withValue(settings, setting, value));
  }

  /** Leaves the table, and how it is read, as they are served. */
  async discard(table: Table): Promise<void> {
    for (const name of this.namesOf(table)) await this.draft.forget(name);
    await this.#edit(table, () => mapIn(mapIn(this.profile.served?.files)[table]));
  }

  /** Every file that the served settings or the draft's could take for the table. */
  namesOf(table: Table): string[] {
    const both = [this.profile.files, settingsIn(this.profile.served)];
    return unique(both.flatMap((files) => this.draft.tableNames(table, files[table])));
  }

  #edit(table: Table, change: (settings: YamlMap) => YamlMap): Promise<void> {
    return this.profile.edit((values) => {
      const before = mapIn(mapIn(values.files)[table]);
      const after = change(before);
      return isSame(before, after) ? values : withValue(values, ["files", table], after);
    });
  }

  async #read(table: Table): Promise<TableReading> {
    const { files } = this.profile;
    let path: string | undefined;
    try {
      path = this.pathOf(table);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      return { ...(await readTable(table, undefined, files)), lines: checkLines("problem", ...error.problems) };
    }
    const served = this.changeTo(table) && this.served()?.catalog.products;
    const key = JSON.stringify([table, files[table], stampOf(path ? [path] : []), served?.length]);
    const reading = this.#readings.get(key) ?? readTable(table, path, files, served);
    this.#readings.set(key, reading);
    reading.catch(() => this.#readings.delete(key));
    return reading;
  }
}
