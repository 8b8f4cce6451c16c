import { z } from "zod";
import { csvFile } from "../csv.js";
import { Denial, get, post } from "../endpoint.js";
import type { ConsoleFeature } from "../feature.js";
import { ROLES, type TeamMember } from "../wire.js";
import type { StaffAccess } from "./access.js";
import { nameSchema } from "./accounts.js";

const someone = { ownersOnly: true, subject: ({ name }: { name: string }): string => name };
const byName = z.object({ name: nameSchema });
const byDay = z.object({ day: z.iso.date() });

/** What owners do: add and remove staff, and read the record. `releaseAll` ends the holds of someone who has left. */
export function teamFeature(
  { accounts, links, audit }: StaffAccess,
  releaseAll: (name: string) => Promise<void>,
): ConsoleFeature {
  const endpoints = [
    get({
      path: "team",
      ownersOnly: true,
      input: z.object({}),
      handle: async (): Promise<TeamMember[]> =>
        (await accounts.all()).map(({ name, role, hash }) => ({ name, role, hasJoined: hash !== undefined })),
    }),
    post({
      ...someone,
      path: "team/add",
      input: byName.extend({ role: z.enum(ROLES) }),
      handle: async ({ name, role }) => ({ link: await links.issue(await accounts.add(name, role)) }),
    }),
    post({
      ...someone,
      path: "team/link",
      input: byName,
      async handle({ name }) {
        const account = await accounts.find(name);
        if (!account) throw new Denial(404, "not-found", "Nobody has that name.");
        return { link: await links.issue(account) };
      },
    }),
    post({
      ...someone,
      path: "team/remove",
      input: byName,
      async handle({ name }) {
        const known = (await accounts.find(name))?.name;
        await accounts.remove(name);
        await releaseAll(known ?? name);
      },
    }),
    get({ path: "audit", ownersOnly: true, input: byDay, handle: ({ day }) => audit.on(day) }),
    get({
      path: "audit/export",
      ownersOnly: true,
      input: byDay,
      subject: ({ day }) => day,
      async handle({ day }) {
        const entries = await audit.on(day);
        const rows = entries.map(({ at, who, did, subject }) => [new Date(at).toISOString(), who, did, subject]);
        return csvFile(`activity-${day}.csv`, [["at", "who", "did", "subject"], ...rows]);
      },
    }),
  ];
  return { endpoints };
}
