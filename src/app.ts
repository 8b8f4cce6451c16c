import { AnswerCache } from "./agents/reasoning/answer-cache.js";
import { Reasoner } from "./agents/reasoning/reasoner.js";
import { SKILLS } from "./agents/skills.js";
import { fileOfPhoto } from "./channels/images/fetch-photo.js";
import { SignatureWatch } from "./channels/social/signature-watch.js";
import { replyWindowOf } from "./channels/social/social-channel.js";
import { Switchboard, type SwitchboardParts } from "./conversation/switchboard.js";
import { type Dialogs, loadDialogs } from "./dialogs/dialogs.js";
import { Crew } from "./orchestration/crew.js";
import type { Settings } from "./settings/settings.js";
import { ShopFolder } from "./shop/folder/folder.js";
import { loggingTo } from "./shop/folder/log.js";
import { Shop } from "./shop/shop.js";
import { Waitlist } from "./shop/waitlist.js";
import type { StaffConsole } from "./staff/console.js";
import { openStore } from "./store/open.js";
import type { Store } from "./store/ports.js";
import type { Log } from "./telemetry/log.js";
import { Desk } from "./tickets/desk.js";
import { ToolRegistry } from "./tools/registry.js";
import { shopTools } from "./tools/shop-tools.js";
import { Interpreter } from "./understanding/interpreter.js";
import { loadModels } from "./understanding/models.js";
import { PhotoReader } from "./understanding/opinion/photo-reader.js";
import { SecondOpinion } from "./understanding/opinion/second-opinion.js";
import type { AppCore } from "./wiring/app-core.js";
import { openConsole } from "./wiring/console.js";
import { BrokenFiles, watchHealth } from "./wiring/health.js";
import { startOversight } from "./wiring/oversight.js";
import { openSources, type SourceChoices } from "./wiring/shop.js";

/** The running bot, apart from any way of reaching it. */
export interface App extends AppCore {
  staff: StaffConsole;
  close(): Promise<void>;
}

/** Parts to use in place of those that the settings would give. */
export interface AppParts extends SourceChoices {
  dialogs?: Dialogs;
  store?: Store;
}

/** Wires everything. With `wiring/`, this is the only place that picks implementations. */
export async function createApp(settings: Settings, log: Log, given: AppParts = {}): Promise<App> {
  const dialogs = given.dialogs ?? loadDialogs(settings.SHOP_DIR);
  const { lexicon, intents } = dialogs;
  const brokenFiles = new BrokenFiles();
  // A trial is of the files as they are, and must not pass on older ones.
  const dataDir = given.isTrial ? undefined : settings.DATA_DIR;
  const watching = brokenFiles.noting({ ...loggingTo(log), dataDir });
  const folder = await ShopFolder.open(settings.SHOP_DIR, lexicon, watching);
  const models = loadModels(dialogs, settings.DATA_DIR, () =>
    log.info("learning the example messages, which takes some seconds the first time"),
  );

  const store = given.store ?? (await openStore(settings, log));
  const oversight = await startOversight(settings, store, folder.profile.name, log);
  const { model, level, metrics, alerts } = oversight;
  const { backEnd, tables, mcp } = await openSources({ settings, log, lexicon, folder, watching, store }, given);
  const desk = new Desk(store.tickets);
  const shop = new Shop({ folder, backEnd, desk, lexicon });
  const tools = new ToolRegistry();
  for (const tool of shopTools(shop)) tools.add(tool);
  mcp.addToolsTo(tools);

  const interpreter = new Interpreter(intents, lexicon, models);
  const cache = new AnswerCache();
  const reasoner = model && new Reasoner(model, dialogs.prompts, cache, log);
  const crew = new Crew(dialogs, SKILLS, reasoner);
  const waitlist = new Waitlist(store, replyWindowOf);
  const parts = { log, waitlist, dialogs, store, desk, shop, interpreter, crew, tools, level };
  const answering: SwitchboardParts = {
    ...parts,
    intents,
    photoReader:
      model && new PhotoReader(model, dialogs.prompts, (photo, signal) => fileOfPhoto(store.values, photo, signal)),
    secondOpinion: model && new SecondOpinion(model, dialogs, cache),
    taskHooks: [({ intent, state }, from) => log.debug({ intent: intent.name, from, state }, "task moved")],
    onTurn: (trace) => {
      metrics.countTurn(trace);
      staff.noteTurn(trace);
    },
    deadlineMs: settings.TURN_DEADLINE_MS,
    limits: { messagesPerMinute: settings.MESSAGES_PER_MINUTE, turnsAtOnce: settings.TURNS_AT_ONCE },
  };
  const switchboard = new Switchboard(answering);

  oversight.watchCrew(crew, tools, cache);

  const close = async (): Promise<void> => {
    folder.close();
    for (const part of [switchboard, oversight, backEnd, mcp, store]) await part.close();
  };
  const signatures = new SignatureWatch(metrics, alerts, log);
  const app = { ...parts, settings, folder, backEnd, tables, mcp, metrics, alerts, signatures, switchboard, answering };
  watchHealth(app, brokenFiles);
  const staff: StaffConsole = openConsole(app);
  return { ...app, staff, close };
}
