import type { Settings } from "../../settings/settings.js";

export interface Diagnosis {
  /** `warn` is worth knowing, and the bot works all the same. */
  status: "ok" | "warn" | "fail";
  subject: string;
  /** What was seen and, unless all is well, what to mend. */
  text: string;
}

export interface DoctorOptions {
  alert?: boolean;
}

/** Tries one part of the setup, in bounded time. A `SetupError` that it throws is shown as its findings. */
export type Check = (settings: Settings, options: DoctorOptions) => Promise<Diagnosis[]>;
