import type { Parcel, ParcelStage } from "../../domain/order.js";
import type { CallLimits } from "../../resilience/guard.js";

export interface Carrier {
  readonly name: string;
  /** Its names as shops write them: lower case, with no accents, spaces or punctuation. */
  readonly knownAs: RegExp;
  /** Whether its breaker is letting calls through. */
  readonly isWell: boolean;
  /** The parcel's latest event, or nothing if the carrier has no such parcel. */
  track(trackingCode: string, bounds: CallLimits): Promise<Parcel | undefined>;
  /** Rejects unless the carrier accepts the credentials. */
  check(bounds: CallLimits): Promise<void>;
}

/** A carrier's own statuses, by the stage that they mean. */
export type StageTable = Partial<Record<ParcelStage, string[]>>;

export function stageOf(table: StageTable, status: string): ParcelStage {
  const stages = Object.keys(table) as ParcelStage[];
  return stages.find((stage) => table[stage]?.includes(status)) ?? "unknown";
}

/** The day that a carrier's time begins with. A zero time such as 0001-01-01 is none. */
export const dayIn = (time: string): string | undefined => /^2\d{3}-\d\d-\d\d/.exec(time)?.[0];

export const momentOf = (isoTime: string): number | undefined => (dayIn(isoTime) && Date.parse(isoTime)) || undefined;
