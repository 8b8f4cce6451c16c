import { onTestFinished } from "vitest";
import { startServer } from "../../src/wiring/server.js";
import { activity, postActivity } from "../support/activities.js";
import { startBot } from "../support/bot.js";
import { sendJson, serveLoopback } from "../support/loopback.js";
import { DEMO_SHOP } from "../support/scratch.js";
import { AZURE_BOT, bearer, cloudAt, keyDocument, OUTBOUND_TOKEN } from "../support/stand-ins/microsoft.js";
import { until } from "../support/until.js";

export const GROUP = { conversation: { id: "group", conversationType: "groupChat", isGroup: true } };

/** The bot with an app id, trusting a key server of the test's own. */
export async function serveAzureBot(variables = {}) {
  const keyServer = { status: 200 };
  const origin = await serveLoopback(({ url }, _, response) =>
    sendJson(response, keyServer.status, keyDocument(origin, url)),
  );
  const app = await startBot({ SHOP_DIR: DEMO_SHOP, ...AZURE_BOT, ...variables });
  const server = await startServer({ ...app, cloud: cloudAt(origin) });
  onTestFinished(() => server.close());
  return { app, url: server.url, keyServer };
}

/** Teams as the bot meets it: signed activities in, and a connector that wants the bot's token. */
export async function startTeams(variables = {}, files: Record<string, Buffer> = {}) {
  const { app, url } = await serveAzureBot(variables);
  const posted = [];
  const downloads = [];
  const limits = { longest: Infinity };
  const serviceUrl = await serveLoopback(({ method, url = "", headers }, body, response) => {
    if (url.startsWith("/v3/") && headers.authorization !== OUTBOUND_TOKEN) return sendJson(response, 401, {});
    if (body.length > limits.longest) return sendJson(response, 413, { error: { code: "MessageSizeTooBig" } });
    if (method === "POST") return sendJson(response, 200, { id: String(posted.push(JSON.parse(body))) });
    downloads.push({ url, authorization: headers.authorization });
    return files[url] ? response.end(files[url]) : sendJson(response, 404, {});
  });
  const token = await bearer({ serviceurl: serviceUrl });
  const teams = { channelId: "msteams", serviceUrl, deliveryMode: "normal" };
  const send = (text: string | undefined, extra = {}) =>
    postActivity(url, activity(text, { ...teams, ...extra }), token);
  const messages = () => posted.filter(({ type }) => type === "message");
  const say = async (text: string | undefined, extra = {}) => {
    const before = messages().length;
    await send(text, extra);
    return until(() => messages()[before] ?? Promise.reject(new Error("No reply yet.")));
  };
  return { app, url, serviceUrl, posted, downloads, limits, send, say };
}
