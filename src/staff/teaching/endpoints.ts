import { z } from "zod";
import type { Dialogs } from "../../dialogs/dialogs.js";
import { now } from "../../domain/time.js";
import type { Shop } from "../../shop/shop.js";
import type { Store } from "../../store/ports.js";
import { Denial, type Endpoint, FileAnswer, get, post } from "../endpoint.js";
import type { LiveUpdates } from "../live-updates.js";
import { taughtIntentsOf } from "./curriculum.js";
import { intentSchema, lessonDraftSchema, messageSchema } from "./draft.js";
import { exportedFiles } from "./export.js";
import { correctionsIn, groupMisses } from "./groups.js";
import { type Misses, offerOf } from "./misses.js";
import { offerLesson } from "./offer.js";
import type { Teacher } from "./teacher.js";
import {
  LONGEST,
  type MissGroup,
  MOST_MESSAGES,
  TEACHING_TOPIC,
  type TeachableIntent,
  type TeachingOverview,
} from "./wire.js";

export interface TeachingParts {
  store: Store;
  shop: Shop;
  dialogs: Dialogs;
  live: LiveUpdates;
  misses: Misses;
  settings: { SHOP_DIR: string };
}

const GROUPS_SHOWN = 100;
const TURNS_SEARCHED = 1000;

const binSchema = z.string().min(1).max(64);

const noSuchLesson = (): Denial => new Denial(404, "not-found", "There is no such lesson.");

async function overviewOf(teacher: Teacher, { intents }: Dialogs): Promise<TeachingOverview> {
  const [misses, lessons] = await Promise.all([teacher.untaught(), teacher.lessons().then(taughtIntentsOf)]);
  const written = lessons.flatMap(({ intent, answer }): TeachableIntent | [] =>
    answer ? { name: intent, about: answer.title, answer } : [],
  );
  const inFiles = intents.all.filter(
    ({ name, internal }) => !internal && intents.isInFiles(name) && !written.some((each) => each.name === name),
  );
  const teachable = [...written, ...inFiles.map(({ name, agent, about }) => ({ name, agent, about }))];
  const groups = groupMisses(misses.filter(({ why }) => why !== "overruled"));
  return {
    groups: groups
      .slice(0, GROUPS_SHOWN)
      .map((group) => ({ ...group, messages: group.messages.slice(0, MOST_MESSAGES) })),
    groupCount: groups.length,
    corrections: correctionsIn(misses)
      .filter(({ meant }) => teachable.some(({ name }) => name === meant))
      .slice(0, MOST_MESSAGES),
    lessons,
    intents: teachable,
  };
}

/** Lists a reply as wrong, and gives it as the list has it. */
async function markWrong(
  parts: TeachingParts,
  { conversation, turn: id }: { conversation: string; turn: string },
): Promise<MissGroup | undefined> {
  const turns = await parts.store.conversations.transcript(conversation, TURNS_SEARCHED);
  const turn = turns.find(({ trace }) => trace.turnId === id);
  if (!turn?.said) throw new Denial(404, "not-found", "There is no such reply to a customer's words.");
  // The turn may be on its way to the list for a lighter reason, which this one replaces.
  await parts.misses.flush();
  return groupMisses([await offerLesson(parts, { ...offerOf(conversation, turn, "wrong"), at: now() })])[0];
}

async function zipOf(files: Record<string, string>): Promise<FileAnswer> {
  const { zipSync } = await import("fflate");
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
  return new FileAnswer("application/zip", Buffer.from(zip), "taught-dialogs.zip");
}

export function teachingEndpoints(teacher: Teacher, parts: TeachingParts): Endpoint[] {
  return [
    get({ path: "teaching", input: z.object({}), handle: () => overviewOf(teacher, parts.dialogs) }),
    post({ path: "teaching/try", input: z.object({ text: messageSchema }), handle: ({ text }) => teacher.try(text) }),
    post({
      path: "teaching/teach",
      input: lessonDraftSchema,
      subject: ({ intent }) => intent ?? "",
      async handle(draft, { name }) {
        const taught = await teacher.teach(draft, name);
        if (!taught) throw new Denial(404, "not-found", "There is no such intent, or it cannot be taught that way.");
        return taught;
      },
    }),
    post({
      path: "teaching/accept",
      input: z.strictObject({
        corrections: z
          .array(z.object({ text: messageSchema, meant: intentSchema }))
          .min(1)
          .max(MOST_MESSAGES),
        insist: z.boolean().default(false),
      }),
      handle: ({ corrections, insist }, { name }) => teacher.accept(corrections, name, insist),
    }),
    post({
      path: "teaching/wrong",
      input: z.object({ conversation: z.string().min(1).max(200), turn: z.string().max(100) }),
      subject: ({ conversation }) => conversation,
      handle: (input) => markWrong(parts, input),
    }),
    post({
      path: "teaching/undo",
      input: z.object({ id: z.string().max(100), bin: binSchema.optional() }),
      subject: ({ id }) => id,
      async handle({ id, bin }) {
        if (!(await teacher.undo(id, bin))) throw noSuchLesson();
      },
    }),
    post({
      path: "teaching/forget",
      input: z.object({ intent: intentSchema }),
      subject: ({ intent }) => intent,
      async handle({ intent }) {
        if (!(await teacher.forget(intent))) throw noSuchLesson();
      },
    }),
    post({
      path: "teaching/dismiss",
      input: z.object({
        messages: z.array(z.string().max(2 * LONGEST.message)).max(MOST_MESSAGES),
        bin: binSchema.optional(),
      }),
      async handle({ messages, bin }) {
        await teacher.dismiss(messages, bin);
        parts.live.announce(TEACHING_TOPIC);
      },
    }),
    post({
      path: "teaching/restore",
      input: z.object({ bin: binSchema }),
      async handle({ bin }) {
        if (!(await teacher.restore(bin))) throw new Denial(404, "not-found", "It is no longer kept.");
        parts.live.announce(TEACHING_TOPIC);
      },
    }),
    get({
      path: "teaching/export",
      ownersOnly: true,
      input: z.object({}),
      subject: () => "dialogs",
      handle: async () => zipOf(exportedFiles(await teacher.curriculum(), parts.settings.SHOP_DIR)),
    }),
  ];
}
