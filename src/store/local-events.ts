import { EventEmitter } from "node:events";
import type { Events } from "./ports.js";

/** Events within one process. */
export class LocalEvents implements Events {
  readonly #emitter = new EventEmitter().setMaxListeners(0);

  async publish(topic: string, news: string): Promise<void> {
    this.#emitter.emit(topic, news);
  }

  async subscribe(topic: string, listener: (news: string) => void): Promise<() => void> {
    this.#emitter.on(topic, listener);
    return () => this.#emitter.off(topic, listener);
  }
}
