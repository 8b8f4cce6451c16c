import { z } from "zod";
import type { Switchboard } from "../../conversation/switchboard.js";
import type { DialogFolders } from "../../dialogs/folders.js";
import type { TurnRecord } from "../../domain/turn.js";
import type { ServiceLevel } from "../../resilience/service-level.js";
import { hasMessenger, hasZalo } from "../../settings/channels.js";
import { hasWebChat, type Settings } from "../../settings/settings.js";
import type { Shop } from "../../shop/shop.js";
import type { Store } from "../../store/ports.js";
import type { Accounts } from "../access/accounts.js";
import type { Addresses } from "./addresses.js";
import type { ChannelState, Checklist, CommonSubject } from "./wire.js";
import type { Workshop } from "./workshop.js";

const CONVERSATIONS_LOOKED_AT = 1000;

const subjectsSchema = z.array(
  z.object({
    title: z.object({ vi: z.string(), en: z.string() }),
    question: z.string(),
    words: z.array(z.string()).min(1),
    place: z.enum(["page", "payment", "promotions"]).default("page"),
  }),
);

interface ChecklistParts {
  settings: Settings;
  shop: Shop;
  store: Store;
  level: ServiceLevel;
  switchboard: Switchboard;
  accounts: Accounts;
  workshop: Workshop;
  addresses: Addresses;
}

async function channelsOf({ settings, store, level }: ChecklistParts): Promise<Checklist["channels"]> {
  const recent = await store.directory.recent(CONVERSATIONS_LOOKED_AT);
  const troubled = level.report.problems.filter(({ part }) => part === "channels").map(({ subject }) => subject);
  function stateOf(channel: string, isSetUp: unknown): ChannelState {
    if (!isSetUp) return "off";
    if (troubled.includes(channel)) return "failing";
    return recent.some((key) => key.startsWith(`${channel}:`)) ? "working" : "quiet";
  }
  const isOn = hasWebChat(settings);
  return {
    web: isOn && !settings.PUBLIC_URL ? "local" : stateOf("direct-line", isOn),
    zalo: stateOf("zalo", hasZalo(settings)),
    messenger: stateOf("messenger", hasMessenger(settings)),
    teams: stateOf("bot-framework", settings.MicrosoftAppId),
  };
}

/** How far the shop that is served is ready for customers. */
export async function checklistOf(parts: ChecklistParts): Promise<Checklist> {
  const { settings, shop, switchboard, accounts, workshop } = parts;
  const { products } = shop.catalog;
  const staff = workshop.profile.served?.staff;
  return {
    products: products.length,
    unknownStock: products.filter(({ variants }) => variants.every((each) => each.isStockUnknown)).length,
    hasOrders: workshop.liveSource !== undefined || workshop.tables.isServed("orders"),
    pages: shop.pages.documents.length,
    hasBank: shop.profile.bank !== undefined,
    hasStaffHours: typeof staff === "object" && "hours" in staff,
    isSupervised: await switchboard.supervision.isOn(),
    colleagues: (await accounts.all()).length - 1,
    model: settings.models.providers[0]?.model,
    hasAlerts: settings.ALERT_WEBHOOK_URL !== undefined,
    addresses: await parts.addresses.refresh(),
    channels: await channelsOf(parts),
  };
}

/** Puts the common questions to the bot itself, so a subject counts as answered only if a customer would be. */
export async function tryCommonSubjects(
  folders: DialogFolders,
  ask: (text: string) => Promise<TurnRecord>,
): Promise<CommonSubject[]> {
  const subjects: CommonSubject[] = [];
  for (const { words, ...subject } of folders.read("common-subjects.yaml", subjectsSchema).flat()) {
    const { reply, trace } = await ask(subject.question);
    const answer = trace.outcome === "answered" ? reply.text : undefined;
    const isAnswered = words.some((word) => answer?.toLowerCase().includes(word));
    subjects.push({ ...subject, isAnswered, reply: answer });
  }
  return subjects;
}
