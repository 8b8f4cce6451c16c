import type { FeedStore } from "../ports.js";
import type { Database } from "./database.js";

type Position = { position: number };

export class SqliteFeeds implements FeedStore {
  constructor(private readonly database: Database) {}

  append(feed: string, id: string, entry: string): Promise<Position & { added: boolean }> {
    const { database } = this;
    return database.write(() => {
      const earlier = database.first<Position>("SELECT position FROM feeds WHERE feed = ? AND id = ?", feed, id);
      if (earlier) return { position: earlier.position, added: false };
      const position =
        1 +
        (database.first<Position>("SELECT max(position) AS position FROM feeds WHERE feed = ?", feed)?.position ?? 0);
      database.run("INSERT INTO feeds VALUES (?, ?, ?, ?, ?)", feed, position, id, entry, Date.now());
      return { position, added: true };
    });
  }

  async after(feed: string, position: number, count: number): Promise<(Position & { entry: string })[]> {
    return this.database.all(
      "SELECT position, entry FROM feeds WHERE feed = ? AND position > ? ORDER BY position LIMIT ?",
      feed,
      position,
      count,
    );
  }
}
