import type { ArchiveKind, ArchiveRecord } from "./archive.js";
import type { Store } from "./ports.js";

export type CopyCounts = Partial<Record<ArchiveKind, number>>;

/** Writes that are under way together share a flush to disk. */
const AT_ONCE = { records: 500, characters: 4_000_000 };

const lifeUntil = (expiresAt: number): number => Math.max(expiresAt - Date.now(), 1);

function write(store: Store, record: ArchiveRecord): Promise<unknown> {
  switch (record.kind) {
    case "ticket":
      return store.tickets.save(JSON.parse(record.ticket), record.subjects);
    case "lesson":
      return store.lessons.save(JSON.parse(record.lesson));
    case "miss":
      return store.misses.add([JSON.parse(record.miss)]);
    case "statistics":
      return store.statistics.add([record]);
    case "counter":
      return store.counters.add([record.key], record.total, lifeUntil(record.expiresAt));
    case "value":
      return store.values.set(record.key, record.value, record.expiresAt ? lifeUntil(record.expiresAt) : undefined);
    default:
      return store.archive.write(record);
  }
}

/** Copies every record into an empty store, each with the life that it has left. */
export async function copyStore(from: Store, to: Store): Promise<CopyCounts> {
  const counts: CopyCounts = {};
  const batch: ArchiveRecord[] = [];
  let characters = 0;
  const flush = async (): Promise<void> => {
    characters = 0;
    await Promise.all(batch.splice(0).map((record) => write(to, record)));
  };
  for await (const record of from.archive.read()) {
    counts[record.kind] = (counts[record.kind] ?? 0) + 1;
    characters += JSON.stringify(record).length;
    if (batch.push(record) >= AT_ONCE.records || characters >= AT_ONCE.characters) await flush();
  }
  await flush();
  return counts;
}
