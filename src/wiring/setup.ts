import { z } from "zod";
import { SKILLS } from "../agents/skills.js";
import { Crew } from "../orchestration/crew.js";
import { madeShopIn } from "../settings/settings.js";
import type { Accounts } from "../staff/access/accounts.js";
import { get, post } from "../staff/endpoint.js";
import type { ConsoleFeature } from "../staff/feature.js";
import type { LiveUpdates } from "../staff/live-updates.js";
import { Addresses, addressChangeSchema } from "../staff/setup/addresses.js";
import { checklistOf, tryCommonSubjects } from "../staff/setup/checklist.js";
import { DemoData, type Erase } from "../staff/setup/demo-data.js";
import { setupEndpoints } from "../staff/setup/endpoints.js";
import { Publisher } from "../staff/setup/publisher.js";
import { takeTrialTurn, trialMessageSchema } from "../staff/setup/trial-chat.js";
import { type CommonSubject, TABLES, TOPIC, type Version } from "../staff/setup/wire.js";
import { Workshop } from "../staff/setup/workshop.js";
import type { AppCore } from "./app-core.js";
import { DraftBot } from "./draft-bot.js";

function liveSourceOf({ tables, settings }: AppCore): string | undefined {
  if (tables) return undefined;
  if (settings.HARAVAN_TOKEN) return "Haravan";
  return settings.WOOCOMMERCE_URL ? "WooCommerce" : "";
}

export function setupFeature(app: AppCore, live: LiveUpdates, accounts: Accounts, erase: Erase): ConsoleFeature {
  const { settings, store, dialogs, shop, folder, tables, log } = app;
  const liveSource = liveSourceOf(app);
  const workshop = new Workshop({ settings, shop, lexicon: dialogs.lexicon, locks: store.locks, liveSource });
  const demoData = new DemoData(store, settings, erase);
  const addresses = new Addresses(settings, store.values);
  const bot = new DraftBot(app, workshop);

  async function serve({ changes, isFirst }: Version): Promise<void> {
    const made = settings.isDemo && madeShopIn(settings.DATA_DIR);
    if (made) Object.assign(settings, { SHOP_DIR: made, isDemo: false });
    // A table that was not in the change has not been checked, and may be held back for good reason.
    const changed = TABLES.filter(
      (table) => isFirst || changes.some((each) => each.kind === "table" && each.table === table),
    );
    const reloadFolder = (): Promise<void> => folder.reload(settings.SHOP_DIR);
    await (tables ? tables.reload(changed, reloadFolder) : reloadFolder());
  }
  const publisher = new Publisher({ workshop, demoData, store, log, serve });

  /** These are asked each time that the checklist is opened, so no model is. */
  function subjects(): Promise<CommonSubject[]> {
    const withoutModel = { crew: new Crew(dialogs, SKILLS), secondOpinion: undefined };
    return tryCommonSubjects(dialogs.folders, async (text) => {
      const { turn } = await bot.use((scratch) => takeTrialTurn(scratch, { text }), withoutModel);
      return turn;
    });
  }

  const forOwners = { ownersOnly: true, input: z.object({}) };
  return {
    endpoints: [
      ...setupEndpoints(workshop, publisher, live),
      get({
        ...forOwners,
        path: "setup/checklist",
        handle: () => checklistOf({ ...app, accounts, workshop, addresses }),
      }),
      get({ ...forOwners, path: "setup/subjects", handle: subjects }),
      post({
        path: "setup/addresses",
        ownersOnly: true,
        input: addressChangeSchema,
        subject: (change) => Object.keys(change).join(" "),
        handle: (change) => addresses.change(change).then(() => live.announce(TOPIC)),
      }),
      post({
        path: "setup/try",
        ownersOnly: true,
        isUnrecorded: true,
        input: trialMessageSchema,
        handle: (message) => bot.use((scratch) => takeTrialTurn(scratch, message)),
      }),
    ],
    async prepare() {
      await addresses.refresh();
      await publisher.recover().catch((error) => log.error({ err: error }, "a publication could not be finished"));
      await demoData.noteWhatIsServed().catch((error) => log.warn({ err: error }, "the store could not be written to"));
    },
    start() {
      const stopFollowingAddresses = addresses.follow();
      const following = publisher.follow();
      return async () => {
        stopFollowingAddresses();
        (await following)();
      };
    },
  };
}
