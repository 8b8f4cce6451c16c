import { createHmac } from "node:crypto";
import { type Answer, serveStandIn } from "./service.js";
import { newId, type Pictured, type Shown, type Webhook, type Written } from "./social.js";

/** All made up. */
export const MESSENGER = {
  MESSENGER_PAGE_ID: "100000000000001",
  MESSENGER_PAGE_TOKEN: "made-up-page-token",
  MESSENGER_APP_SECRET: "made-up-app-secret",
  MESSENGER_VERIFY_TOKEN: "made-up-verify-token",
};
export const PAGE = MESSENGER.MESSENGER_PAGE_ID;
const PAGE_INBOX = 263_902_037_430_900;
const hmac = (text: string) => createHmac("sha256", MESSENGER.MESSENGER_APP_SECRET).update(text).digest("hex");
const failure = (code: number, error_subcode?: number): Answer => [400, { error: { code, error_subcode } }];

/** Each list of events is an entry. As Meta does, it escapes all but ASCII and signs those bytes. */
export function messengerWebhook(entries: unknown[][], page = PAGE): Webhook {
  const entry = entries.map((messaging) => ({ id: page, time: Date.now(), messaging }));
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const body = JSON.stringify({ object: "page", entry }).replace(/[^ -~]/g, escaped);
  return { path: "/webhooks/messenger", headers: { "x-hub-signature-256": `sha256=${hmac(body)}` }, body };
}

export const messengerEvent = (from: string, message: object, timestamp = Date.now(), to = PAGE) => ({
  sender: { id: from },
  recipient: { id: to },
  timestamp,
  message: { mid: newId(), ...message },
});

export function messengerMessage(
  user: string,
  text: string,
  { id = newId(), at, account, photo, quoted }: Written = {},
) {
  const attachments = photo && [{ type: "image", payload: { url: photo } }];
  const event = messengerEvent(
    user,
    { mid: id, text: text || undefined, attachments, reply_to: quoted && { mid: quoted } },
    at,
    account,
  );
  return messengerWebhook([[event]], account);
}

const echo = (user: string, message: object, at?: number) =>
  messengerWebhook([[messengerEvent(PAGE, { is_echo: true, ...message }, at, user)]]);

/** What the click of an ad can send, in the order of its stamps. Meta sends one of the ways of telling the referral. */
export function adClick(user: string, text: string, at = Date.now()) {
  const ads_context_data = { ad_title: "Áo khoác gió", post_id: "1" };
  const referral = { source: "ADS", type: "OPEN_THREAD", ad_id: "6045246247433", ads_context_data };
  const parties = { sender: { id: user }, recipient: { id: PAGE } };
  const alone = (event: object) => messengerWebhook([[event]]);
  return {
    referral: alone({ ...parties, timestamp: at - 40_000, referral }),
    notice: echo(user, { text: "Lan Nguyễn đã trả lời một quảng cáo.", app_id: PAGE_INBOX }, at - 40_000),
    greeting: echo(user, { text: "Chào Lan! Shop có thể giúp gì cho bạn?", app_id: PAGE_INBOX }, at - 39_000),
    message: messengerMessage(user, text, { at }),
    referredMessage: alone(messengerEvent(user, { text, referral }, at)),
    referredPostback: alone({ ...parties, timestamp: at, postback: { mid: newId(), title: text, referral } }),
  };
}

/** The Graph API for one Page: its token, the app secret's proof, and the Send API's limits and errors. */
export async function messengerStandIn() {
  const shown: Shown[] = [];
  const pictures: Pictured[] = [];
  const echoes: Webhook[] = [];
  const outOfWindow = new Set<string>();
  const subscribed = ["messages", "messaging_postbacks", "messaging_referrals", "message_echoes"];

  function send({ recipient: { id: user }, messaging_type, message: { text, metadata, quick_replies } }): Answer {
    const buttons = quick_replies ?? [];
    const isOdd = ({ content_type, title, payload }) =>
      content_type !== "text" || title.length > 20 || payload.length > 1000;
    if (messaging_type !== "RESPONSE" || !text || text.length >= 2000) return failure(100);
    if (quick_replies?.length === 0 || buttons.length > 13 || buttons.some(isOdd)) return failure(100);
    if (outOfWindow.has(user)) return failure(10, 2_018_278);
    const id = newId();
    shown.push({ id, user, text, buttons });
    echoes.push(echo(user, { text, metadata, app_id: 1 }));
    return [200, { recipient_id: user, message_id: id }];
  }

  function sendAttachment({ recipient: { id: user }, messaging_type, message, filedata: file }): Answer {
    const { type, payload } = message.attachment;
    const { url, elements } = payload;
    const fits = ({ title, subtitle, buttons = [] }) =>
      title.length <= 80 && subtitle.length <= 80 && buttons.every((button) => button.title.length <= 20);
    const isImage = type === "image" && (url || /^image\/(png|jpeg|gif)$/.test(file?.type));
    const isCarousel = payload.template_type === "generic" && elements.length <= 10 && elements.every(fits);
    if (messaging_type !== "RESPONSE" || message.text || !(isImage || isCarousel)) return failure(100);
    const id = newId();
    pictures.push({ id, user, url, file, elements });
    echoes.push(echo(user, { metadata: message.metadata, app_id: 1 }));
    return [200, { recipient_id: user, message_id: id }];
  }

  /** In a form, the recipient and the message are JSON in fields of their own. */
  function post(body): Answer {
    const { filedata, recipient, message } = body;
    const whole = filedata ? { ...body, recipient: JSON.parse(recipient), message: JSON.parse(message) } : body;
    return whole.message.attachment ? sendAttachment(whole) : send(whole);
  }

  const service = await serveStandIn(({ method, path, query, headers, body }) => {
    if (headers.authorization !== `Bearer ${MESSENGER.MESSENGER_PAGE_TOKEN}`) return failure(190);
    if (query.appsecret_proof !== hmac(MESSENGER.MESSENGER_PAGE_TOKEN)) return failure(100);
    if (path === "/me") return [200, { id: PAGE, name: "Nắng Mai" }];
    if (path === "/me/subscribed_apps") return [200, { data: [{ id: "1", subscribed_fields: subscribed }] }];
    return method === "POST" && path === "/me/messages" ? post(body) : failure(100);
  });

  return Object.assign(service, {
    variables: { ...MESSENGER, MESSENGER_API_URL: service.url },
    shown,
    pictures,
    echoes,
    outOfWindow,
    subscribed,
    throttled: failure(613),
    message: messengerMessage,
    tap: (user: string, { title, payload }: Shown["buttons"][number]) =>
      messengerWebhook([[messengerEvent(user, { text: title, quick_reply: { payload } })]]),
    attachment: (user: string, type: string, url: string) =>
      messengerWebhook([
        [messengerEvent(user, { attachments: [{ type: type === "link" ? "fallback" : type, payload: { url } }] })],
      ]),
    /** Staff in Meta Business Suite, or one of its automatic messages. */
    pageInbox: (user: string, text: string, at?: number) => echo(user, { text, app_id: PAGE_INBOX }, at),
    staff: (user: string, text: string, at?: number) => echo(user, { text, app_id: 2 }, at),
  });
}
