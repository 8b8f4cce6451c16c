// The console's page imports this, so it may import nothing of Node's.
import type { Level } from "./turn.js";

/** Everything that a customer's answer depends on, and the alerts that tell of it. */
export type HealthPart =
  "store" | "files" | "shop" | "channels" | "model" | "tools" | "specialists" | "load" | "lessons" | "alerts";

export type ProblemKind =
  | "store-down"
  | "store-full"
  | "file-broken"
  | "rows-left-out"
  | "shop-failing"
  | "channel-refusing"
  | "channel-failing"
  | "channel-signature"
  | "provider-refusing"
  | "provider-failing"
  | "budget-spent"
  | "tool-failing"
  | "specialist-failing"
  | "overloaded"
  | "lessons-unlearnt"
  | "alerts-failing";

export interface Problem {
  kind: ProblemKind;
  /** How far it lowers the service level. */
  level: Level;
  /** Which file, channel, provider, tool or specialist. */
  subject?: string;
  /** What was seen, for the operator. It goes into alerts, so it holds nothing personal or secret. */
  detail?: string;
  /** What is wrong with a file. These quote its cells, so they are only for staff. */
  findings?: string[];
}

/** What `/readyz`, the metrics, the alerts and the console all tell. */
export interface HealthReport {
  current: Level;
  pinned?: Level;
  /** The worst first. */
  problems: (Problem & { part: HealthPart })[];
}

export const problemKey = ({ kind, subject }: Problem): string => (subject ? `${kind}:${subject}` : kind);
