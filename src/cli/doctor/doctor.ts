import { SetupError } from "../../domain/setup-error.js";
import { AlertsWebhook } from "../../jobs/alerts-webhook.js";
import { readPin } from "../../resilience/level-pin.js";
import { parseSettings, readVariables, type Settings } from "../../settings/settings.js";
import { checkShopServices } from "../../shop/live/checks.js";
import { openStore } from "../../store/open.js";
import { createLog } from "../../telemetry/log.js";
import { checkMessenger, checkZalo } from "./channels.js";
import type { Check, Diagnosis, DoctorOptions } from "./check.js";
import { checkMcp } from "./mcp.js";
import { checkModels } from "./models.js";

const MARKS: Record<Diagnosis["status"], string> = { ok: "✓", warn: "!", fail: "✗" };

const checkStore: Check = async (settings) => {
  const store = await openStore(settings, await createLog("error"));
  try {
    await store.ping();
    const pinned = await readPin(store.values);
    const findings: Diagnosis[] = [{ status: "ok", subject: "Store", text: "It answers." }];
    const text = `It is pinned to ${pinned}: "tongdai level auto" unpins it.`;
    return pinned ? [...findings, { status: "warn", subject: "Level", text }] : findings;
  } finally {
    await store.close();
  }
};

const checkAlerts: Check = async ({ ALERT_WEBHOOK_URL: url, ALERT_WEBHOOK_FORMAT: format, isPublic }, { alert }) => {
  const found = (status: Diagnosis["status"], text: string): Diagnosis[] => [{ status, subject: "Alerts", text }];
  if (!url) return isPublic || alert ? found("warn", "Nobody is told of an outage: set ALERT_WEBHOOK_URL.") : [];
  if (!alert) return found("ok", 'A webhook is set. "tongdai doctor --alert" sends it a test.');
  return new AlertsWebhook(url, "tongdai doctor", format)
    .post({ key: "test", status: "news", title: "Alerts arrive here" })
    .then(
      () => found("ok", "The webhook took a test alert."),
      (error: Error) => found("fail", `${error.message} Check ALERT_WEBHOOK_URL and ALERT_WEBHOOK_FORMAT.`),
    );
};

const checkRedisSettings: Check = async ({ REDIS_URL }) => {
  if (!REDIS_URL) return [];
  const { checkRedis } = await import("../../store/redis/check.js");
  return (await checkRedis(REDIS_URL)).map((text) => ({ status: "fail", subject: "Redis", text }));
};

/** To check something more, add it here. */
const CHECKS: Record<string, Check> = {
  Store: checkStore,
  Redis: checkRedisSettings,
  Model: checkModels,
  Shop: checkShopServices,
  MCP: checkMcp,
  Zalo: checkZalo,
  Messenger: checkMessenger,
  Alerts: checkAlerts,
};

/** Runs every check. One that throws is a finding too, and hides none of the others. */
export async function diagnose(settings: Settings, options: DoctorOptions = {}): Promise<Diagnosis[]> {
  const findings: Diagnosis[] = [];
  // One at a time, so that no check's work is counted in another's timing.
  for (const [subject, check] of Object.entries(CHECKS)) {
    const found = await check(settings, options).catch((error: Error) =>
      (error instanceof SetupError ? error.problems : [error.message]).map(
        (text): Diagnosis => ({ status: "fail", subject, text }),
      ),
    );
    findings.push(...found);
  }
  return findings;
}

export async function doctor(options: DoctorOptions): Promise<void> {
  const findings = await diagnose(parseSettings(readVariables()), options);
  for (const { status, subject, text } of findings) console.log(`${MARKS[status]} ${subject}: ${text}`);
  if (findings.some(({ status }) => status === "fail")) process.exitCode = 1;
}
