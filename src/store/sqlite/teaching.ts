import { parseStored } from "../parse.js";
import {
  type Lesson,
  type LessonStore,
  lessonSchema,
  type Miss,
  type MissStore,
  MOST_MISSES,
  missSchema,
} from "../teaching.js";
import type { Database } from "./database.js";

function removeFrom(database: Database, table: "misses" | "lessons", ids: string[]): Promise<void> {
  const sql = `DELETE FROM ${table} WHERE id IN (SELECT value FROM json_each(?))`;
  return database.write(() => void database.run(sql, JSON.stringify(ids)));
}

export class SqliteMisses implements MissStore {
  constructor(private readonly database: Database) {}

  add(misses: Miss[]): Promise<void> {
    const { database } = this;
    return database.write(() => {
      for (const miss of misses)
        database.run("INSERT OR REPLACE INTO misses VALUES (?, ?, ?)", miss.id, miss.at, JSON.stringify(miss));
      database.run(
        "DELETE FROM misses WHERE rowid IN (SELECT rowid FROM misses ORDER BY at DESC LIMIT -1 OFFSET ?)",
        MOST_MISSES,
      );
    });
  }

  async all(): Promise<Miss[]> {
    const rows = this.database.all<{ miss: string }>("SELECT miss FROM misses ORDER BY at DESC");
    return rows.map(({ miss }) => parseStored(missSchema, miss));
  }

  remove(ids: string[]): Promise<void> {
    return removeFrom(this.database, "misses", ids);
  }
}

export class SqliteLessons implements LessonStore {
  constructor(private readonly database: Database) {}

  save(lesson: Lesson): Promise<void> {
    const sql = "INSERT OR REPLACE INTO lessons VALUES (?, ?, ?)";
    return this.database.write(() => void this.database.run(sql, lesson.id, lesson.at, JSON.stringify(lesson)));
  }

  async all(): Promise<Lesson[]> {
    const rows = this.database.all<{ lesson: string }>("SELECT lesson FROM lessons ORDER BY at");
    return rows.map(({ lesson }) => parseStored(lessonSchema, lesson));
  }

  remove(ids: string[]): Promise<void> {
    return removeFrom(this.database, "lessons", ids);
  }
}
