import { readFile } from "node:fs/promises";
import { basename, extname } from "node:path";
import { Banks } from "vietnam-qr-pay";
import { z } from "zod";
import { EMPTY_PRODUCTS } from "../../shop/folder/folder.js";
import { staffingSchema } from "../../shop/staffing.js";
import { Denial, type Endpoint, FileAnswer, get, post } from "../endpoint.js";
import type { LiveUpdates } from "../live-updates.js";
import type { Member } from "../wire.js";
import { issuesOf } from "./profile.js";
import type { Publisher } from "./publisher.js";
import {
  EDITABLE_KEYS,
  type FieldIssue,
  type FormChoices,
  type SetupStatus,
  type SetupView,
  TABLES,
  TOPIC,
  UPLOADS,
  type YamlMap,
  type YamlValue,
} from "./wire.js";
import type { Workshop } from "./workshop.js";
import { withValue } from "./yaml-edit.js";

const LONGEST_VALUE = 500;
const DEEPEST = 4;

const short = z.string().max(LONGEST_VALUE);
/** Text as the file's reader would give it back. */
const line = short.overwrite((text) =>
  text
    .normalize()
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim(),
);
function writtenSchema(depth: number): z.ZodType<YamlValue> {
  if (depth === 0) return line;
  const inner = writtenSchema(depth - 1);
  return z.union([line, z.array(inner), z.record(line, inner)]);
}
/** A key that is `null` is taken out. */
const valuesSchema = z
  .partialRecord(z.enum(EDITABLE_KEYS), writtenSchema(DEEPEST).nullable())
  .refine(({ color }) => !color || /^#[\da-f]{6}$/i.test(String(color)), "color must be six hex digits");
const nothing = z.object({});
const ofTable = z.object({ table: z.enum(TABLES) });
const ofPage = z.object({ name: short });

function extensionOf(fileName: string, kind: keyof typeof UPLOADS): string {
  const extension = extname(fileName).toLowerCase();
  if (UPLOADS[kind].extensions.includes(extension)) return extension;
  throw new Denial(415, `not-a-${kind}`, `The file must be one of ${UPLOADS[kind].extensions.join(", ")}.`);
}

/** Everything here is for owners only. */
export function setupEndpoints(workshop: Workshop, publisher: Publisher, live: LiveUpdates): Endpoint[] {
  const { draft, profile, tables, pages, history } = workshop;

  const reading = <Input>(path: string, input: z.ZodType<Input>, read: (input: Input) => unknown): Endpoint =>
    get({ path, input, ownersOnly: true, handle: (given) => workshop.catchUp().then(() => read(given)) });

  interface Changing<Input> extends Pick<Endpoint, "mostBytes"> {
    input: z.ZodType<Input>;
    subject?(input: NoInfer<Input>): string;
    handle(input: Input, file: Buffer): Promise<unknown>;
  }
  const changing = <Input>(path: string, { handle, ...rest }: Changing<Input>): Endpoint =>
    post({
      ...rest,
      path,
      ownersOnly: true,
      handle: (given, _, file = Buffer.alloc(0)) =>
        workshop.change(() => handle(given, file)).finally(() => live.announce(TOPIC)),
    });

  const standing = (): SetupStatus => ({ mode: workshop.mode, changes: workshop.changes });

  async function view(): Promise<SetupView> {
    const { values } = profile;
    const { mode, revision, liveSource, isPublic } = workshop;
    return {
      ...standing(),
      revision,
      liveSource,
      isPublic,
      values: values && Object.fromEntries(EDITABLE_KEYS.map((key) => [key, values[key]])),
      findings: mode === "first-run" ? [] : await workshop.checkProfile(),
      shifts: (staffingSchema.safeParse(values?.staff || {}).data ?? staffingSchema.parse({})).hours,
      isUnshared: await publisher.isUnshared(),
    };
  }

  function choices(): FormChoices {
    const { places } = workshop.reader.lexicon.lists;
    const inOrder = new Intl.Collator("vi").compare;
    return {
      banks: Banks.filter(({ bin }) => /^\d{6}$/.test(bin))
        .map(({ bin, shortName }) => ({ bin, name: shortName }))
        .sort((a, b) => inOrder(a.name, b.name)),
      provinces: Object.keys(places).sort(inOrder),
      formerProvinces: Object.values(places)
        .flatMap(({ formerly }) => formerly)
        .sort(inOrder),
    };
  }

  async function saveValues(given: z.output<typeof valuesSchema>): Promise<{ issues: FieldIssue[] }> {
    let issues: FieldIssue[] = [];
    await profile.edit((before) => {
      const after = Object.entries(given).reduce<YamlMap>(
        (values, [key, value]) => withValue(values, [key], value ?? undefined),
        before,
      );
      issues = issuesOf(before, after, Object.keys(given), workshop.reader);
      return issues.length > 0 ? before : after;
    });
    return { issues };
  }

  async function download({ table }: z.output<typeof ofTable>): Promise<FileAnswer> {
    const path = tables.pathOf(table);
    if (path) return new FileAnswer("application/octet-stream", await readFile(path), basename(path));
    if (table === "products") return new FileAnswer("text/csv", EMPTY_PRODUCTS, "products.csv");
    throw new Denial(404, "not-found", "There is no order file.");
  }

  async function publish({ revision }: { revision: string }, { name }: Member): Promise<void> {
    await publisher.publish(revision, name);
    live.announce(TOPIC);
  }

  const subject = ({ table }: z.output<typeof ofTable>): string => table;
  return [
    reading("setup", nothing, view),
    reading("setup/standing", nothing, standing),
    reading("setup/choices", nothing, choices),
    changing("setup/profile", {
      input: valuesSchema,
      subject: (values) => Object.keys(values).join(" "),
      handle: saveValues,
    }),

    reading("setup/table", ofTable, ({ table }) => tables.preview(table)),
    get({ path: "setup/table/file", ownersOnly: true, input: ofTable, subject, handle: download }),
    changing("setup/table/upload", {
      mostBytes: UPLOADS.table.mostBytes,
      input: ofTable.extend({ name: short, writtenAt: z.coerce.number().positive().optional() }),
      subject,
      async handle({ table, name, writtenAt = Infinity }, file) {
        if (workshop.liveSource !== undefined) throw new Denial(409, "live-source", "The shop has a live back end.");
        // Sales that staff confirmed after the export was made still come off its stock.
        await tables.upload(table, extensionOf(name, "table"), file, new Date(Math.min(writtenAt, Date.now())));
      },
    }),
    changing("setup/table/column", {
      input: ofTable.extend({ title: short, use: short, label: line.min(1).optional() }),
      subject,
      handle: ({ table, ...choice }) => tables.setColumn(table, choice),
    }),
    changing("setup/table/answer", {
      input: ofTable.extend({ setting: z.array(short).min(1).max(2), value: short.optional() }),
      subject,
      handle: ({ table, setting, value }) => tables.answer(table, setting, value),
    }),
    changing("setup/table/discard", { input: ofTable, subject, handle: ({ table }) => tables.discard(table) }),

    reading("setup/pages", nothing, () => pages.list()),
    reading("setup/page", ofPage, async ({ name }) => ({ text: await pages.textOf(name) })),
    changing("setup/page/upload", {
      mostBytes: UPLOADS.page.mostBytes,
      input: ofPage,
      async handle({ name }, file) {
        extensionOf(name, "page");
        return { findings: await pages.put(pages.nameForFile(name), file) };
      },
    }),
    changing("setup/page/write", {
      mostBytes: UPLOADS.page.mostBytes,
      input: z.union([ofPage, z.object({ title: short })]),
      async handle(page, file) {
        const name = "name" in page ? pages.known(page.name) : pages.nameForTitle(page.title);
        return { findings: await pages.put(name, file) };
      },
    }),
    changing("setup/page/remove", { input: ofPage, handle: ({ name }) => draft.remove(pages.known(name)) }),
    changing("setup/page/discard", { input: ofPage, handle: ({ name }) => draft.forget(pages.known(name)) }),

    reading("setup/review", nothing, () => publisher.review()),
    post({ path: "setup/publish", ownersOnly: true, input: z.object({ revision: short }), handle: publish }),
    changing("setup/discard", { input: nothing, handle: () => draft.discard() }),
    reading("setup/history", nothing, () => history.versions),
    changing("setup/restore", {
      input: z.object({ id: short }),
      subject: ({ id }) => id,
      handle: ({ id }) => workshop.goBackBefore(id),
    }),
  ];
}
