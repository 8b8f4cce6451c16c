import type { Endpoint } from "./endpoint.js";

/** Something that keeps customers' words or details, and so takes part in exporting and erasing them. */
export interface PersonalDataKeeper {
  /** Its heading in an export. */
  name: string;
  /** What it has from these conversations, as JSON. */
  export(conversations: string[]): Promise<unknown>;
  /** Runs while the conversations can still be read, and may be run again. */
  erase(conversations: string[]): Promise<void>;
}

/** A part of the console. */
export interface ConsoleFeature {
  endpoints: Endpoint[];
  keepers?: PersonalDataKeeper[];
  /** What must be done before the first request is taken. */
  prepare?(): Promise<void>;
  /** Starts its background work when the console is served, and gives what stops that. */
  start?(): () => Promise<void> | void;
}
