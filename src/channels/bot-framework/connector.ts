import type { Activity, ConfigurationBotFrameworkAuthentication } from "botbuilder";
import { LRUCache } from "lru-cache";
import type { Sender } from "../../jobs/senders.js";
import { UpstreamError } from "../../resilience/upstream-error.js";
import type { BotFrameworkAddress } from "./address.js";
import { toActivities } from "./outbound.js";

type Connectors = ReturnType<ConfigurationBotFrameworkAuthentication["createConnectorFactory"]>;
type Connector = Awaited<ReturnType<Connectors["create"]>>;

/** Teams answers this when two writes to a conversation collide, and asks for another try. */
const PRECONDITION_FAILED = 412;

/** The SDK's error quotes the response's body, which may quote the reply, so only the status is kept. */
function failureOf(error: unknown): unknown {
  const { response } = error as { response?: { status: number; headers: Pick<Headers, "get"> } };
  if (response?.status === PRECONDITION_FAILED) return new UpstreamError("throttled", "It answered HTTP 412.");
  return response ? UpstreamError.of(response) : error;
}

/** Sends replies to Azure's connector service, or to the Emulator. Its clients make no retries of their own. */
export function connectorSender(connectors: Connectors): Sender<BotFrameworkAddress> {
  // A client keeps its token and its connections.
  const clients = new LRUCache<string, Connector>({
    max: 100,
    fetchMethod: (url) => connectors.create(url, undefined as never),
  });
  return async (delivery, abortSignal) => {
    const { serviceUrl, conversation, activity: replyTo } = delivery.address;
    const { conversations } = await clients.forceFetch(serviceUrl);
    const post = (activity: Partial<Activity>): Promise<unknown> =>
      replyTo
        ? conversations.replyToActivity(conversation, replyTo, activity, { abortSignal })
        : conversations.sendToConversation(conversation, activity, { abortSignal });
    for (const activity of toActivities(delivery, delivery.address)) {
      await post(activity).catch((error) => {
        // A lost trace is no reason to send the reply again.
        if (activity.type !== "trace") throw failureOf(error);
      });
    }
  };
}
