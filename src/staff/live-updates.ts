import type { Events } from "../store/ports.js";

const CHANNEL = "console";
const EVERY_MS = 500;

/** Tells open consoles, on every instance, that a topic has changed. They then read the facts from the API. */
export class LiveUpdates {
  /** The topics told a moment ago, and whether each has changed again since. */
  readonly #resting = new Map<string, boolean>();

  constructor(private readonly events: Events) {}

  /** Cheap enough for every turn: a topic is told at most twice a second, and its last change always is. */
  announce(topic: string): void {
    const isResting = this.#resting.has(topic);
    this.#resting.set(topic, isResting);
    if (isResting) return;
    // A page also reloads at each heartbeat, so lost news only comes late.
    this.events.publish(CHANNEL, topic).catch(() => undefined);
    setTimeout(() => this.#wake(topic), EVERY_MS).unref();
  }

  announceAll(topics: Record<string, string>): void {
    for (const topic of Object.values(topics)) this.announce(topic);
  }

  listen(listener: (topic: string) => void): Promise<() => void> {
    return this.events.subscribe(CHANNEL, listener);
  }

  #wake(topic: string): void {
    const hasChanged = this.#resting.get(topic);
    this.#resting.delete(topic);
    if (hasChanged) this.announce(topic);
  }
}
