import { Reasoner } from "./agents/reasoning/reasoner.js";
import { SKILLS } from "./agents/skills.js";
import { Switchboard } from "./conversation/switchboard.js";
import { type Dialogs, loadDialogs } from "./dialogs/dialogs.js";
import type { Alerts } from "./jobs/alerts.js";
import { loadMcpServers, type McpServerEntry } from "./mcp/servers.js";
import { Crew } from "./orchestration/crew.js";
import { startOversight } from "./oversight.js";
import type { ServiceLevel } from "./resilience/service-level.js";
import { loadClassifier } from "./routing/classifier/trained.js";
import { Judge } from "./routing/judge.js";
import { LocalRouter } from "./routing/router.js";
import { SecondOpinion } from "./routing/second-opinion.js";
import { readVariables, type Settings } from "./settings/settings.js";
import type { ShopBackEnd } from "./shop/back-end.js";
import { FileBackEnd } from "./shop/files/file-back-end.js";
import { ShopFolder } from "./shop/folder.js";
import { loggingTo } from "./shop/folder-log.js";
import { connectPlatform, withTracking } from "./shop/live/connect.js";
import { Shop } from "./shop/shop.js";
import { openStore } from "./store/open.js";
import type { Store } from "./store/ports.js";
import type { Log } from "./telemetry/log.js";
import type { Metrics } from "./telemetry/metrics.js";
import { Desk } from "./tickets/desk.js";
import { type McpServers, startMcpServers } from "./tools/mcp-servers.js";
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
  mcp: McpServers;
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
  mcpServers?: McpServerEntry[];
  /** Tries each MCP server once before answering anyone. */
  waitForServers?: boolean;
}

/** Wires everything. This is the only place that picks implementations. */
export async function createApp(settings: Settings, log: Log, given: AppParts = {}): Promise<App> {
  const { SHOP_DIR, DATA_DIR } = settings;
  const dialogs = given.dialogs ?? loadDialogs(SHOP_DIR);
  const { lexicon, intents } = dialogs;
  const watching = loggingTo(log);
  const folder = await ShopFolder.open(SHOP_DIR, lexicon, watching);
  const servers = given.mcpServers ?? loadMcpServers(SHOP_DIR, readVariables());
  const classifier = loadClassifier(dialogs, DATA_DIR, () =>
    log.info("learning the example messages, which takes some seconds the first time"),
  );

  const store = given.store ?? (await openStore(settings, log));
  const mcp = await startMcpServers(servers, { lexicon, values: store.values, log });
  if (given.waitForServers) await mcp.settled();
  const source =
    given.backEnd ??
    mcp.backEnd ??
    (await connectPlatform(settings, lexicon, log)) ??
    (await FileBackEnd.open(folder, lexicon, watching));
  const backEnd = withTracking(source, settings, log);
  const desk = new Desk(store.tickets);
  const shop = new Shop({ folder, backEnd, desk, lexicon });
  const oversight = await startOversight(settings, store, folder.profile.name, log);
  const { model, level, metrics, alerts } = oversight;
  const tools = new ToolRegistry();
  for (const tool of shopTools(shop)) tools.add(tool);
  mcp.addToolsTo(tools);
  level.watch("the MCP back end", mcp.level);
  const reasoner = model && new Reasoner(model, dialogs.prompts, level, log);
  const crew = new Crew(dialogs, SKILLS, reasoner);
  oversight.watchCrew(crew, tools, reasoner);
  level.watch("shop", () => backEnd.level ?? "full");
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
    folder.close();
    await oversight.close();
    await backEnd.close();
    await mcp.close();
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
    mcp,
    level,
    metrics,
    alerts,
    switchboard,
    close,
  };
}
