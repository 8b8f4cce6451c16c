import { DAY_MS } from "../../../src/domain/time.js";
import { session } from "./api.js";
import { Signal, useSignal } from "./signal.js";

type Entries<Value> = Record<string, { value: Value; at: number }>;

const PREFIX = "tongdai.console.kept:";
/** As long as a session lasts. */
const KEPT_MS = 7 * DAY_MS;

function read<Value>(key: string): Entries<Value> {
  try {
    const entries: Entries<Value> = JSON.parse(localStorage.getItem(key) ?? "{}");
    return Object.fromEntries(Object.entries(entries).filter(([, { at }]) => Date.now() - at < KEPT_MS));
  } catch {
    return {};
  }
}

function write(key: string, entries: Entries<unknown>): void {
  try {
    if (Object.keys(entries).length > 0) localStorage.setItem(key, JSON.stringify(entries));
    else localStorage.removeItem(key);
  } catch {
    // With the browser's storage full, it lasts only as long as the page.
  }
}

// What somebody left behind expires even if they never sign in here again.
for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) write(key, read(key));

const allKept: { load(): void }[] = [];

/** Forgets whatever anybody has left in this browser under these keys, such as those of erased conversations. */
export function forgetAllOf(keys: string[]): void {
  for (const stored of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX)))
    write(stored, Object.fromEntries(Object.entries(read(stored)).filter(([key]) => !keys.includes(key))));
  for (const kept of allKept) kept.load();
}

/** Values by key that outlast a reload. They are the signed-in member's own, and all their tabs share them. */
export class KeptValues<Value> extends Signal<Entries<Value>> {
  constructor(private readonly name: string) {
    super({});
    allKept.push(this);
    session.listen(() => this.load());
    addEventListener("storage", ({ key }) => key === this.#key && this.load());
    this.load();
  }

  load(): void {
    this.set(session.value ? read(this.#key) : {});
  }

  get #key(): string {
    return `${PREFIX}${this.name}:${session.value?.member.name ?? ""}`;
  }

  get(key: string): Value | undefined {
    return this.value[key]?.value;
  }

  /** With no value, the key is forgotten. */
  put(key: string, value?: Value): void {
    if (!session.value) return;
    const { [key]: _, ...others } = this.value;
    const entries = value === undefined ? others : { ...others, [key]: { value, at: Date.now() } };
    write(this.#key, entries);
    this.set(entries);
  }
}

export function useKept<Value>(kept: KeptValues<Value>, key: string): Value | undefined {
  useSignal(kept);
  return kept.get(key);
}
