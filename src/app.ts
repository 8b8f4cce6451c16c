import { Reasoner } from "./agents/reasoning/reasoner.js";
import { SKILLS } from "./agents/skills.js";
import { Switchboard } from "./conversation/switchboard.js";
import { type Dialogs, loadDialogs } from "./dialogs/dialogs.js";
import type { Alerts } from "./jobs/alerts.js";
import { Reader } from "./language/reader.js";
import { Crew } from "./orchestration/crew.js";
import { startOversight } from "./oversight.js";
import type { ServiceLevel } from "./resilience/service-level.js";
import { loadClassifier } from "./routing/classifier/trained.js";
import { Judge } from "./routing/judge.js";
import { LocalRouter } from "./routing/router.js";
import { SecondOpinion } from "./routing/second-opinion.js";
import type { Settings } from "./settings/settings.js";
import type { ShopBackEnd } from "./shop/back-end.js";
import { FileBackEnd } from "./shop/files/file-back-end.js";
import { loadPages } from "./shop/pages/pages.js";
import { loadProfile } from "./shop/profile.js";
import { Shop } from "./shop/shop.js";
import { openStore } from "./store/open.js";
import type { Store } from "./store/ports.js";
import type { Log } from "./telemetry/log.js";
import type { Metrics } from "./telemetry/metrics.js";
import { Desk } from "./tickets/desk.js";
import { ToolRegistry } from "./tools/registry.js";
import { shopTools } from "./tools/shop-tools.js";

/** The running bot, apart from any way of reaching it. */
export interface App {
  settings: Settings;
  log: Log;
  dialogs: Dialogs;
  store: Store;
  desk: Desk;
  shop: Shop;
  backEnd: ShopBackEnd;
  crew: Crew;
  tools: ToolRegistry;
  level: ServiceLevel;
  metrics: Metrics;
  alerts: Alerts;
  switchboard: Switchboard;
  close(): Promise<void>;
}

/** Parts to use in place of those that the settings would give. */
export interface AppParts {
  dialogs?: Dialogs;
  store?: Store;
  backEnd?: ShopBackEnd;
}

/** Wires everything. This is the only place that picks implementations. */
export async function createApp(settings: Settings, log: Log, given: AppParts = {}): Promise<App> {
  const { SHOP_DIR, DATA_DIR } = settings;
  const dialogs = given.dialogs ?? loadDialogs(SHOP_DIR);
  const { lexicon, intents } = dialogs;
  const profile = loadProfile(SHOP_DIR, new Reader(lexicon));
  const pages = loadPages(SHOP_DIR, lexicon);
  const backEnd = given.backEnd ?? new FileBackEnd(SHOP_DIR, lexicon, profile.sampleDate);
  const classifier = loadClassifier(dialogs, DATA_DIR, () =>
    log.info("learning the example messages, which takes some seconds the first time"),
  );

  const store = given.store ?? (await openStore(settings, log));
  const desk = new Desk(store.tickets);
  const shop = new Shop({ profile, pages, backEnd, desk, lexicon });
  const oversight = await startOversight(settings, store, profile.name, log);
  const { model, level, metrics, alerts } = oversight;
  const tools = new ToolRegistry();
  for (const tool of shopTools(shop)) tools.add(tool);
  const crew = new Crew(dialogs, SKILLS, model && new Reasoner(model, dialogs.prompts, level, log));
  oversight.watchCrew(crew);
  level.watch("store", () => (store.isUp ? "full" : "emergency"));
  level.watch("specialists", () =>
    [...crew.specialists.values()].every(({ isHealthy }) => isHealthy) ? "full" : "degraded",
  );

  const switchboard = new Switchboard({
    dialogs,
    intents,
    shop,
    store,
    desk,
    crew,
    tools,
    level,
    log,
    model,
    router: new LocalRouter(new Judge(intents, lexicon, classifier)),
    secondOpinion: model && new SecondOpinion(model, dialogs),
    taskHooks: [({ intent, state }, from) => log.debug({ intent: intent.name, from, state }, "task moved")],
    onTurn: (trace) => metrics.countTurn(trace),
    deadlineMs: settings.TURN_DEADLINE_MS,
    limits: { messagesPerMinute: settings.MESSAGES_PER_MINUTE, turnsAtOnce: settings.TURNS_AT_ONCE },
  });
  level.watch("load", () => (switchboard.load > settings.TURNS_AT_ONCE ? "degraded" : "full"));
  const close = async (): Promise<void> => {
    await switchboard.close();
    await oversight.close();
    await backEnd.close();
    await store.close();
  };
  return {
    settings,
    log,
    dialogs,
    store,
    desk,
    shop,
    backEnd,
    crew,
    tools,
    level,
    metrics,
    alerts,
    switchboard,
    close,
  };
}
