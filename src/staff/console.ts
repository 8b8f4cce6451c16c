import type { Trace } from "../domain/turn.js";
import type { StaffAccess } from "./access/access.js";
import type { Erasures } from "./erasures.js";
import type { ConsoleFeature } from "./feature.js";
import type { LiveUpdates } from "./live-updates.js";

/** The staff console, apart from HTTP. Nothing in it runs until it is served. */
export interface StaffConsole extends StaffAccess {
  live: LiveUpdates;
  features: ConsoleFeature[];
  erasures: Erasures;
  /** Keeps open consoles up to date. */
  noteTurn(trace: Trace): void;
}
