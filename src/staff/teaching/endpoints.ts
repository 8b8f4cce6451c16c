import { z } from "zod";
import type { Intents } from "../../dialogs/intents.js";
import { Denial, type Endpoint, FileAnswer, get, post } from "../endpoint.js";
import { draftSchema } from "./draft.js";
import { exportedFiles } from "./export.js";
import type { Teacher } from "./teacher.js";
import { LONGEST, MOST_MESSAGES, type Overview } from "./wire.js";

const GROUPS_SHOWN = 100;

async function overviewOf(teacher: Teacher, intents: Intents): Promise<Overview> {
  const [groups, lessons, { answers }] = await Promise.all([teacher.groups(), teacher.lessons(), teacher.curriculum()]);
  const inFiles = intents.all.filter(
    ({ name, internal }) => !internal && intents.isInFiles(name) && !answers.has(name),
  );
  return {
    groups: groups
      .slice(0, GROUPS_SHOWN)
      .map((group) => ({ ...group, messages: group.messages.slice(0, MOST_MESSAGES) })),
    groupCount: groups.length,
    lessons: lessons
      .map(({ examples, ...rest }) => ({ ...rest, messages: examples.map(({ text }) => text) }))
      .reverse(),
    intents: [
      ...[...answers].map(([name, answer]) => ({ name, about: answer.title, answer })),
      ...inFiles.map(({ name, agent, about }) => ({ name, agent, about })),
    ],
  };
}

async function zipOf(files: Record<string, string>): Promise<FileAnswer> {
  const { zipSync } = await import("fflate");
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
  return new FileAnswer("application/zip", Buffer.from(zip), "taught-dialogs.zip");
}

export function teachingEndpoints(teacher: Teacher, intents: Intents, shopDir: string): Endpoint[] {
  return [
    get({ path: "teaching", input: z.object({}), handle: () => overviewOf(teacher, intents) }),
    post({
      path: "teaching/teach",
      input: draftSchema,
      subject: ({ intent }) => intent ?? "",
      async handle(draft, { name }) {
        const taught = await teacher.teach(draft, name);
        if (!taught) throw new Denial(404, "not-found", "There is no such intent, or it cannot be taught that way.");
        return taught;
      },
    }),
    post({
      path: "teaching/undo",
      input: z.object({ id: z.uuid() }),
      subject: ({ id }) => id,
      async handle({ id }) {
        if (!(await teacher.undo(id))) throw new Denial(404, "not-found", "There is no such lesson.");
      },
    }),
    post({
      path: "teaching/dismiss",
      input: z.object({ messages: z.array(z.string().max(2 * LONGEST.message)).max(MOST_MESSAGES) }),
      handle: ({ messages }) => teacher.dismiss(messages),
    }),
    get({
      path: "teaching/export",
      ownersOnly: true,
      input: z.object({}),
      subject: () => "dialogs",
      handle: async () => zipOf(exportedFiles(await teacher.curriculum(), shopDir)),
    }),
  ];
}
