import type { Trace } from "../domain/turn.js";
import type { Access } from "./access/access.js";
import type { Erasures } from "./erasures.js";
import type { Feature } from "./feature.js";
import type { Live } from "./live.js";

/** The staff console, apart from HTTP. Nothing in it runs until it is served. */
export interface StaffConsole extends Access {
  live: Live;
  features: Feature[];
  erasures: Erasures;
  /** Keeps open consoles up to date. */
  noteTurn(trace: Trace): void;
}
