import { createHash } from "node:crypto";
import { sendJson, serveLoopback } from "../loopback.js";
import { type Answer, serveStandIn } from "./service.js";
import { newId, type Pictured, type Shown, type Webhook, type Written } from "./social.js";

/** All made up. */
export const ZALO = {
  ZALO_APP_ID: "3600000000000000001",
  ZALO_APP_SECRET: "made-up-app-secret",
  ZALO_OA_ID: "4400000000000000002",
  ZALO_OA_SECRET_KEY: "made-up-oa-secret",
  ZALO_REFRESH_TOKEN: "refresh-0",
};
const OA = ZALO.ZALO_OA_ID;
const failure = (error: number): Answer => [200, { error, message: "Made-up error" }];

export function zaloWebhook(event: object, at = Date.now()): Webhook {
  const body = JSON.stringify({ app_id: ZALO.ZALO_APP_ID, ...event, timestamp: String(at) });
  const mac = createHash("sha256").update(`${ZALO.ZALO_APP_ID}${body}${at}${ZALO.ZALO_OA_SECRET_KEY}`).digest("hex");
  return { path: "/webhooks/zalo", headers: { "x-zevent-signature": `mac=${mac}` }, body };
}

export function zaloMessage(
  user: string,
  text: string,
  { id = newId(), at, account = OA, photo, quoted }: Written = {},
) {
  const attachments = photo && [{ type: "image", payload: { url: photo, thumbnail: photo } }];
  const parties = { sender: { id: user }, recipient: { id: account } };
  const message = { msg_id: id, text: text || undefined, attachments, quote_msg_id: quoted };
  return zaloWebhook({ event_name: photo ? "user_send_image" : "user_send_text", ...parties, message }, at);
}

export function zaloAttachment(user: string, type: string, payload: object) {
  const parties = { sender: { id: user }, recipient: { id: OA } };
  const message = { msg_id: newId(), attachments: [{ type, payload }] };
  return zaloWebhook({ event_name: `user_send_${type}`, ...parties, message });
}

export const zaloForm = (user: string, info?: object) =>
  zaloWebhook({ event_name: "user_submit_info", sender: { id: user }, recipient: { id: OA }, info });

export const zaloWithdrawal = (user_id: string, oa_id = OA) =>
  zaloWebhook({ event_name: "user_withdraw", oa_id, user_id, user_id_by_app: "5500000000000000004" });

const threadOf = (anonymous: string) => `thread-of-${anonymous}`;

export function zaloAnonymous(user: string, text: string) {
  const message = { msg_id: newId(), conversation_id: threadOf(user), text };
  return zaloWebhook({ event_name: "anonymous_send_text", sender: { id: user }, recipient: { id: OA }, message });
}

function echo(user: string, text: string, admin_id?: string, at?: number) {
  const parties = { sender: { id: OA, admin_id }, recipient: { id: user } };
  return zaloWebhook({ event_name: "oa_send_text", ...parties, message: { msg_id: newId(), text } }, at);
}

/** Zalo's OA API and its token service: a refresh token that works once, and errors inside a 200. */
export async function zaloStandIn() {
  const shown: Shown[] = [];
  const pictures: Pictured[] = [];
  const uploads = new Map<string, File>();
  const echoes: Webhook[] = [];
  const outOfWindow = new Set<string>();
  const grants = { count: 0, refused: 0, access: "none yet", refresh: ZALO.ZALO_REFRESH_TOKEN };
  const plan = { takesButtons: true };

  const oauthUrl = await serveLoopback(({ url, headers }, body, response) => {
    const form = Object.fromEntries(new URLSearchParams(body));
    const isApp = headers.secret_key === ZALO.ZALO_APP_SECRET && form.app_id === ZALO.ZALO_APP_ID;
    const isGrant = url === "/v4/oa/access_token" && form.grant_type === "refresh_token";
    if (!isApp || !isGrant || form.refresh_token !== grants.refresh) {
      grants.refused += 1;
      return sendJson(response, ...failure(-14_014));
    }
    grants.count += 1;
    Object.assign(grants, { access: `access-${grants.count}`, refresh: `refresh-${grants.count}` });
    sendJson(response, 200, { access_token: grants.access, refresh_token: grants.refresh, expires_in: "90000" });
  });

  function upload({ file }): Answer {
    if (!/^image\/(png|jpeg)$/.test(file?.type) || file.size > 1_000_000) return failure(-210);
    const attachment_id = newId();
    uploads.set(attachment_id, file);
    return [200, { error: 0, message: "Success", data: { attachment_id } }];
  }

  function sendMedia(user: string, caption: string | undefined, [{ media_type, url, attachment_id }, other]): Answer {
    const file = uploads.get(attachment_id);
    if (other || media_type !== "image" || Boolean(url) === Boolean(file)) return failure(-201);
    const id = newId();
    pictures.push({ id, user, url, file, caption });
    return [200, { error: 0, message: "Success", data: { message_id: id, user_id: user } }];
  }

  function send({ recipient: { user_id: user }, message: { text, attachment } }): Answer {
    if (attachment?.payload.template_type === "media") return sendMedia(user, text, attachment.payload.elements);
    const buttons = attachment?.payload.buttons ?? [];
    const isOdd = ({ type, title, payload }) =>
      !/^oa\.query\./.test(type) || title.length > 100 || payload.length > 1000;
    if (!/^\d+$/.test(user) || !text || text.length > 2000 || buttons.length > 5 || buttons.some(isOdd))
      return failure(-201);
    if (attachment && !plan.takesButtons) return failure(-201);
    if (outOfWindow.has(user)) return failure(-230);
    const id = newId();
    shown.push({ id, user, text, buttons });
    echoes.push(echo(user, text));
    return [200, { error: 0, message: "Success", data: { message_id: id, user_id: user } }];
  }

  function sendAnonymous({ recipient: { anonymous_id: user, conversation_id }, message: { text } }): Answer {
    if (conversation_id !== threadOf(user)) return failure(-201);
    shown.push({ user, text, buttons: [] });
    return [200, { error: 0, message: "Success", data: { message_id: newId() } }];
  }

  const service = await serveStandIn(({ method, path, headers, body }) => {
    if (headers.access_token !== grants.access) return failure(-216);
    if (path === "/v2.0/oa/getoa") return [200, { error: 0, data: { oaid: OA, name: "Nắng Mai" } }];
    if (path === "/v2.0/oa/upload/image") return upload(body as never);
    if (path === "/v2.0/oa/message") return sendAnonymous(body as never);
    return method === "POST" && path === "/v3.0/oa/message/cs" ? send(body as never) : [404, {}];
  });

  return Object.assign(service, {
    variables: { ...ZALO, ZALO_API_URL: service.url, ZALO_OAUTH_URL: oauthUrl },
    shown,
    pictures,
    echoes,
    outOfWindow,
    grants,
    plan,
    failure,
    attachment: (user: string, type: string, url: string) => zaloAttachment(user, type, { url }),
    throttled: failure(-32),
    message: zaloMessage,
    tap: (user: string, { payload }: Shown["buttons"][number]) => zaloMessage(user, payload),
    staff: (user: string, text: string, at?: number) => echo(user, text, "7700000000000000003", at),
  });
}
