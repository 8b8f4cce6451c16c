import { SetupError } from "../../domain/setup-error.js";
import { connect } from "./connection.js";

const NEEDS = [
  {
    line: /^aof_enabled:1\b/m,
    problem: 'Redis keeps no append-only file, so a restart loses recent orders and messages: set "appendonly yes".',
  },
  {
    line: /^maxmemory_policy:noeviction\b/m,
    problem: 'Redis may evict tickets and conversations when it is full: set "maxmemory-policy noeviction".',
  },
  {
    line: /^cluster_enabled:0\b/m,
    problem: "Redis runs as a cluster, where a turn cannot be one write: use a single primary.",
  },
];

/** What makes a Redis unsafe to keep the shop's data in, each with its remedy. Empty when all is well. */
export async function checkRedis(url: string): Promise<string[]> {
  try {
    const redis = await connect(url);
    // Hosted Redis often forbids CONFIG, and INFO tells the same.
    const info = await redis.info().finally(() => redis.disconnect());
    return NEEDS.filter(({ line }) => !line.test(info)).map(({ problem }) => problem);
  } catch (error) {
    return error instanceof SetupError ? error.problems : [`Redis would not tell its settings (${String(error)}).`];
  }
}
