import { createHmac } from "node:crypto";
import { z } from "zod";
import type { MessengerSettings } from "../../../settings/channels.js";
import { callPlatform, type ErrorTable, platformFailure, platformRequest, unreadableAnswer } from "../platform-http.js";

/** A subcode of error 10. */
const THREAD_HELD = 2_018_300;
const ERRORS: ErrorTable = [
  [[THREAD_HELD], "rejected", "Another app holds the conversation: make this one the Page's default."],
  [[102, 190], "denied", "The Page token is not valid: set a new MESSENGER_PAGE_TOKEN."],
  [[4, 17, 32, 613, 80_006], "throttled", "Too many calls."],
  [[10], "rejected", "The customer last wrote over 24 hours ago, or the app may not write to them."],
  [[200, 551], "rejected", "The customer takes no messages from the Page, or the app lacks pages_messaging."],
  [[100], "rejected", "There is no such customer, or MESSENGER_APP_SECRET is not that of the token's app."],
];

const errorSchema = z.object({ error: z.object({ code: z.number(), error_subcode: z.unknown().optional() }) });

/** One call as the Page. It is a POST when there is something to `post`. */
export async function callGraph<Answer>(
  { MESSENGER_API_URL: base, MESSENGER_PAGE_TOKEN: token, MESSENGER_APP_SECRET: secret }: MessengerSettings,
  { path, post, answer }: { path: string; post?: object; answer: z.ZodType<Answer> },
  signal: AbortSignal,
): Promise<Answer> {
  // An app with "Require app secret" turned on refuses calls that lack this.
  const proof = createHmac("sha256", secret).update(token).digest("hex");
  const request = platformRequest(post, { authorization: `Bearer ${token}` }, signal);
  const { response, body } = await callPlatform(base, `${path}?appsecret_proof=${proof}`, request);
  const failed = errorSchema.safeParse(body).data?.error;
  if (failed)
    throw platformFailure("Messenger", failed.error_subcode === THREAD_HELD ? THREAD_HELD : failed.code, ERRORS);
  const parsed = answer.safeParse(body);
  if (!response.ok || !parsed.success) throw unreadableAnswer(response);
  return parsed.data;
}
