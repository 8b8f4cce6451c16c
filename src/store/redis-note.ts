import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// A start without REDIS_URL cannot ask Redis, so DATA_DIR notes which one had the data.
const noteIn = (dataDir: string): string => join(dataDir, "redis.txt");

/** Without the password. */
export function redisName(url: string): string {
  const { hostname, port, pathname } = new URL(url);
  return `${hostname}:${port || 6379}/${pathname.slice(1) || 0}`;
}

export function notedRedis(dataDir: string): string | undefined {
  return (existsSync(noteIn(dataDir)) && readFileSync(noteIn(dataDir), "utf8").trim()) || undefined;
}

/** With no address, it notes that the data is in the embedded store. */
export function noteRedis(dataDir: string, url?: string): void {
  if (!url) {
    rmSync(noteIn(dataDir), { force: true });
  } else if (notedRedis(dataDir) !== redisName(url)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(noteIn(dataDir), `${redisName(url)}\n`);
  }
}
