import { activity } from "../activities.js";
import { type Answer, serveStandIn } from "./service.js";
import { newId, type Shown, type Webhook, type Written } from "./social.js";

/** The Bot Framework's connector service, with no authentication, as the Emulator runs it. */
export async function connectorStandIn() {
  const shown: Shown[] = [];
  const service = await serveStandIn(({ path, body }) => {
    const actions = body.suggestedActions?.actions ?? [];
    const buttons = actions.map(({ title, value }) => ({ title, payload: value.payload }));
    if (body.type === "message") shown.push({ user: path.split("/")[3], text: body.text as string, buttons });
    return [200, { id: newId() }];
  });

  function webhook(user: string, text: string, extra: object): Webhook {
    const from = { serviceUrl: service.url, channelId: "webchat", conversation: { id: user }, from: { id: user } };
    const body = JSON.stringify(activity(text, { ...from, deliveryMode: undefined, ...extra }));
    return { path: "/api/messages", headers: {}, body };
  }

  return Object.assign(service, {
    variables: {},
    shown,
    throttled: [429, {}] as Answer,
    message: (user: string, text: string, { id = newId(), photo }: Written = {}) =>
      webhook(user, text, { id, attachments: photo && [{ contentType: "image/jpeg", contentUrl: photo }] }),
    tap: (user: string, { title, payload }: Shown["buttons"][number]) => webhook(user, title, { value: { payload } }),
  });
}
