import { SetupError } from "../domain/setup-error.js";
import { parseSettings, readVariables, type Settings } from "../settings/settings.js";
import { openAccess, type StaffAccess } from "../staff/access/access.js";
import { openStore } from "../store/open.js";
import { createLog } from "../telemetry/log.js";

const originOf = ({ PUBLIC_URL }: Settings, served: string): string => new URL(PUBLIC_URL ?? served).origin;

/** Where staff go. Until there is an owner, that is the link that makes one, and `note` says so. */
export async function consoleAddress(
  { links }: StaffAccess,
  settings: Settings,
  served: string,
): Promise<{ link: string; note: string }> {
  const first = await links.first();
  const note = first ? " (works once, to make the owner's account)" : "";
  return { link: originOf(settings, served) + (first ?? "/console"), note };
}

async function answer(access: StaffAccess, settings: Settings, name?: string): Promise<string> {
  const served = `http://127.0.0.1:${settings.PORT}`;
  const accounts = await access.accounts.all();
  if (accounts.length === 0) {
    const { link, note } = await consoleAddress(access, settings, served);
    return `There are no accounts yet. Open ${link}${note}`;
  }
  if (!name) {
    const lines = accounts.map((account) => `${account.role}  ${account.name}`);
    return `${lines.join("\n")}\n\n"tongdai staff <name>" prints a link that sets a new password.`;
  }
  const account = await access.accounts.find(name);
  if (!account) throw new SetupError([`There is no account "${name}": "tongdai staff" lists them.`]);
  await access.audit.record("$ tongdai staff", "team/link", account.name);
  const link = originOf(settings, served) + (await access.links.issue(account));
  return `${account.name} can set a new password here, once, within a day:\n${link}`;
}

export async function staff(name?: string): Promise<void> {
  // It serves nobody, so it also works beside a first run.
  const settings = parseSettings(readVariables(), { isFirstRun: true });
  const store = await openStore(settings, await createLog("error"));
  console.log(await answer(openAccess(store), settings, name).finally(() => store.close()));
}
