// What the shop's page and its API both know. The page imports this, so it may import nothing of Node's.
import type { TurnRecord } from "../../domain/turn.js";

export const TOPIC = "setup";

const MEGABYTE = 1_000_000;
export const UPLOADS = {
  table: { mostBytes: 20 * MEGABYTE, extensions: [".csv", ".tsv", ".xlsx"] },
  page: { mostBytes: 5 * MEGABYTE, extensions: [".docx", ".pdf", ".txt", ".md", ".html", ".htm"] },
};
export const MOST_PAGES = 200;
/** In characters, once it is read. */
export const LONGEST_PAGE = 200_000;
export const VERSIONS_KEPT = 20;
export const MOST_SITES = 20;

export const TABLES = ["products", "orders"] as const;
export type Table = (typeof TABLES)[number];

/** A part of shop.yaml as it is written, where every single value is text. */
export type YamlValue = string | YamlValue[] | YamlMap;
export type YamlMap = { [key: string]: YamlValue | undefined };

/** The keys of shop.yaml that the console may write. Others name files and programs, and are the operator's. */
export const EDITABLE_KEYS = [
  "name",
  "hotline",
  "hours",
  "address",
  "color",
  "returnDays",
  "noReturns",
  "shipping",
  "bank",
  "codLimit",
  "promotions",
  "staff",
] as const;
export type EditableKey = (typeof EDITABLE_KEYS)[number];

/** What is wrong with a value of a form. `path` is its keys with dots between: `shipping.zones.0.fee`. */
export interface FieldIssue {
  path: string;
  message: string;
}

/** In Vietnamese, as `tongdai check` has it. A problem keeps a change from serving. */
export interface SetupFinding {
  kind: "problem" | "warning";
  text: string;
}

export type FileFate = "added" | "replaced" | "removed";

/** Only the editable keys have their values shown. */
export type SetupChange =
  | { kind: "profile"; key: string; before?: YamlValue; after?: YamlValue }
  | { kind: "table"; table: Table; fate: FileFate | "reread" }
  | { kind: "page"; name: string; fate: FileFate };

export interface SetupStatus {
  /** `first-run`: the demo is served until the draft is published. `demo`: `SHOP_DIR` names the shipped shop. */
  mode: "first-run" | "editable" | "read-only" | "demo";
  changes: SetupChange[];
}

export interface SetupView extends SetupStatus {
  /** Changes whenever the draft or what is served does. */
  revision: string;
  /** Where goods and orders come from, if not from files. Empty for a system that has no name. */
  liveSource?: string;
  /** Other machines reach the bot, so they are not shown the demo shop. */
  isPublic: boolean;
  /** The editable keys, with the draft's changes. Absent if shop.yaml cannot be read at all. */
  values?: YamlMap;
  findings: SetupFinding[];
  /** Each weekday's staffed hours from Sunday on, in minutes from the day's start. */
  shifts: { from: number; to: number }[][];
  /** Another instance has not found the latest change in its own folder. */
  isUnshared: boolean;
}

/** The lists that the forms choose from. */
export interface FormChoices {
  banks: { bin: string; name: string }[];
  provinces: string[];
  formerProvinces: string[];
}

export interface Column {
  title: string;
  /** Its first few different cells. */
  samples: string[];
  /** A field such as `price`, or `told`, `hidden`, or one of the two that cannot be changed: `cost` and `platform`. */
  use: string;
  /** The name that customers hear, if they hear it. */
  label?: string;
  /** It is hidden because it looks private, or because the owner said so. */
  isInternal?: boolean;
}

export interface ColumnQuestion {
  setting: string[];
  question: string;
  choices: Record<string, string>;
}

export interface ExampleProduct {
  name: string;
  price: number;
  /** Absent where the file does not say. */
  isInStock?: boolean;
  facts: [name: string, value: string][];
}

export interface Comparison {
  added: number;
  removed: number;
  repriced: number;
}

export interface TablePreview {
  /** Absent while there is no file, or only the empty one that a new shop begins with. */
  file?: { name: string; writtenAt: number };
  platform?: string;
  /** Absent if the file cannot be used. */
  counts?: { products: number; variants: number; inStock: number } | { orders: number };
  /** Beside the products that are served, where the draft changes them. */
  comparison?: Comparison;
  /** What a column can be read as, each with its name in Vietnamese. */
  fields: Record<string, string>;
  columns: Column[];
  /** The names inside descriptions and specifications. */
  inside: Column[];
  questions: ColumnQuestion[];
  answers: { setting: string[]; value: string }[];
  examples: ExampleProduct[];
  findings: SetupFinding[];
}

export interface PageSummary {
  name: string;
  title: string;
  headings: string[];
  /** Whether it is text, which the console can edit. */
  isText: boolean;
  fate?: FileFate;
  findings: SetupFinding[];
}

export interface DraftReview {
  revision: string;
  changes: SetupChange[];
  findings: SetupFinding[];
  /** Of the products, where the draft changes them. */
  counts?: TablePreview["counts"];
  comparison?: Comparison;
  /** What the first run will erase, and what it will keep. */
  demoData?: { conversations: number; lessons: number };
}

export interface Version {
  id: string;
  at: number;
  by: string;
  changes: SetupChange[];
  /** It made the shop, so there is nothing before it to go back to. */
  isFirst: boolean;
}

export const CHANNELS = ["web", "zalo", "messenger", "teams"] as const;
export type ChannelName = (typeof CHANNELS)[number];
/** `local`: it has no address that customers are known to reach. `quiet`: it is set up, and no recent customer came by it. */
export type ChannelState = "off" | "local" | "quiet" | "working" | "failing";

/** What only the server's settings can turn on, each with its page of the docs. */
export const SECRETS = [
  {
    of: "zalo",
    page: "channels",
    variables: ["ZALO_APP_ID", "ZALO_APP_SECRET", "ZALO_OA_ID", "ZALO_OA_SECRET_KEY", "ZALO_REFRESH_TOKEN"],
  },
  {
    of: "messenger",
    page: "channels",
    variables: ["MESSENGER_PAGE_ID", "MESSENGER_PAGE_TOKEN", "MESSENGER_APP_SECRET", "MESSENGER_VERIFY_TOKEN"],
  },
  {
    of: "teams",
    page: "channels",
    variables: ["MicrosoftAppType", "MicrosoftAppId", "MicrosoftAppPassword", "MicrosoftAppTenantId"],
  },
  { of: "alerts", page: "monitoring", variables: ["ALERT_WEBHOOK_URL"] },
  { of: "model", page: "models", variables: ["OPENAI_API_KEY", "OPENAI_MODEL"] },
] as const;

export interface AddressesView {
  /** Those that may show the widget. */
  sites: string[];
  publicUrl?: string;
  /** Which of the two the server's settings give, so that the console cannot change it. */
  fixed: { sites: boolean; publicUrl: boolean };
}

export interface Checklist {
  products: number;
  /** Products of which the bot cannot say whether they are in stock. */
  unknownStock: number;
  hasOrders: boolean;
  pages: number;
  hasBank: boolean;
  hasStaffHours: boolean;
  isSupervised: boolean;
  colleagues: number;
  model?: string;
  hasAlerts: boolean;
  addresses: AddressesView;
  channels: Record<ChannelName, ChannelState>;
}

/** A subject that customers commonly ask about, and what the bot now says to it. */
export interface CommonSubject {
  title: { vi: string; en: string };
  question: string;
  /** Where the answer belongs. */
  place: "page" | "payment" | "promotions";
  isAnswered: boolean;
  /** What the bot gave as an answer, even one that is beside the subject. */
  reply?: string;
}

export interface TrialTurn {
  turn: TurnRecord;
  /** The chat so far. The server keeps none of it, so it goes back with the next message. */
  chat: unknown;
}
