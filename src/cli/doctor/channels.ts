import { z } from "zod";
import { callGraph } from "../../channels/social/messenger/graph-api.js";
import { OaApi } from "../../channels/social/zalo/oa-api.js";
import { ZaloTokens } from "../../channels/social/zalo/tokens.js";
import { hasMessenger, hasZalo, type MessengerSettings } from "../../settings/channels.js";
import { openStore } from "../../store/open.js";
import { createLog } from "../../telemetry/log.js";
import type { Check, Diagnosis } from "./check.js";

const TIMEOUT_MS = 10_000;
const PAGE_FIELDS = ["messages", "messaging_postbacks", "messaging_referrals", "message_echoes"];

const oaSchema = z.object({ name: z.string(), oaid: z.string().optional(), oa_id: z.string().optional() });
const pageSchema = z.object({ id: z.string(), name: z.string() });
const appsSchema = z.object({ data: z.array(z.object({ subscribed_fields: z.array(z.string()).default([]) })) });

function accountFinding(
  subject: string,
  found: { id?: string; name: string },
  variable: string,
  id: string,
): Diagnosis {
  return (found.id ?? id) === id
    ? { status: "ok", subject, text: `The token is that of "${found.name}".` }
    : {
        status: "fail",
        subject,
        text: `The token is that of "${found.name}" (${found.id}), but ${variable} is ${id}.`,
      };
}

/** It may have to spend the refresh token, so it uses the bot's own store and lock. */
export const checkZalo: Check = async (settings) => {
  if (!hasZalo(settings)) return [];
  const log = await createLog("error");
  const store = await openStore(settings, log);
  const tokens = new ZaloTokens(settings, store, log);
  try {
    const api = new OaApi(settings.ZALO_API_URL, tokens);
    const { data: oa } = oaSchema.safeParse(
      await api.call("/v2.0/oa/getoa", undefined, AbortSignal.timeout(TIMEOUT_MS)),
    );
    if (!oa) return [{ status: "warn", subject: "Zalo", text: "It takes the token, but did not say whose it is." }];
    return [accountFinding("Zalo", { name: oa.name, id: oa.oaid ?? oa.oa_id }, "ZALO_OA_ID", settings.ZALO_OA_ID)];
  } finally {
    await tokens.close();
    await store.close();
  }
};

/** Reading subscriptions takes a permission that answering does not, so nothing found here is a failure. */
async function checkSubscriptions(settings: MessengerSettings, signal: AbortSignal): Promise<Diagnosis[]> {
  const warn = (text: string): Diagnosis[] => [{ status: "warn", subject: "Messenger", text }];
  const request = { path: "/me/subscribed_apps", answer: appsSchema };
  const apps = await callGraph(settings, request, signal).catch(() => undefined);
  if (!apps) return warn(`The Page's subscriptions could not be read. It needs ${PAGE_FIELDS.join(", ")}.`);
  const missing = PAGE_FIELDS.filter((field) => !apps.data.some((app) => app.subscribed_fields.includes(field)));
  return missing.length > 0 ? warn(`Subscribe the Page to ${missing.join(", ")} in the app's dashboard.`) : [];
}

export const checkMessenger: Check = async (settings) => {
  if (!hasMessenger(settings)) return [];
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const page = await callGraph(settings, { path: "/me", answer: pageSchema }, signal);
  return [
    accountFinding("Messenger", page, "MESSENGER_PAGE_ID", settings.MESSENGER_PAGE_ID),
    ...(await checkSubscriptions(settings, signal)),
  ];
};
