import { z } from "zod";
import { type Handler, isLocal, Refusal, readJson, sendJson } from "../../server/http.js";
import { isLoopback } from "../../settings/loopback.js";
import type { BotFrameworkAdapter, BotFrameworkParts } from "./adapter.js";
import { activitySchema } from "./inbound.js";

/** Direct Line's own limit on an activity is 256K characters. */
const MOST_BYTES = 1_000_000;

/** With no app id nobody can be authenticated, so the endpoint serves only trials on this machine. */
export async function messagesRoute(parts: BotFrameworkParts): Promise<Handler> {
  const { settings } = parts;
  const isTrial = !settings.MicrosoftAppId;
  // The SDK takes a quarter of a second and 30 MB, which a bot with no app id spends only once the Emulator calls.
  let adapter: Promise<BotFrameworkAdapter> | undefined;
  const load = (): Promise<BotFrameworkAdapter> => {
    adapter ??= import("./adapter.js").then((sdk) => new sdk.BotFrameworkAdapter(parts));
    return adapter;
  };
  if (!isTrial) await load();
  const schema = z.compile(activitySchema);

  return async (request, response) => {
    // A plain reverse proxy looks just like a local caller, so a bot that may have one trusts nobody.
    if (isTrial && settings.isPublic)
      throw new Refusal(403, "This bot is public, so /api/messages is off until MicrosoftAppId is set.");
    if (isTrial && !isLocal(request))
      throw new Refusal(403, "With no MicrosoftAppId, only this machine may call /api/messages.");
    const { data: activity, error } = schema.safeParse(await readJson(request, MOST_BYTES));
    if (!activity)
      throw new Refusal(
        400,
        `This is not an activity: check ${error.issues.map(({ path }) => path.join(".") || "the body").join(", ")}.`,
      );
    if (isTrial && !isLoopback(new URL(activity.serviceUrl).hostname)) {
      throw new Refusal(403, "With no MicrosoftAppId, replies go only to a serviceUrl on this machine.");
    }
    const processed = await (await load()).receive(activity, request.headers.authorization ?? "");
    if (processed.kind === "refused") throw new Refusal(401, "The token is missing or not valid.");
    if (processed.kind !== "done") throw new Refusal(503, "The token cannot be checked now. Try again.");
    sendJson(response, processed.status, processed.body);
  };
}
