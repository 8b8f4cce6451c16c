import type { Activity, ConfigurationBotFrameworkAuthentication } from "botbuilder";
import { LRUCache } from "lru-cache";
import type { Reply } from "../../domain/message.js";
import type { Delivery } from "../../jobs/senders.js";
import { UpstreamError } from "../../resilience/upstream-error.js";
import { isByStaff } from "../channel.js";
import type { Pictures } from "../images/pictures.js";
import { addressedTo, type BotFrameworkAddress } from "./address.js";
import { toActivities } from "./outbound.js";

type ClientFactory = ReturnType<ConfigurationBotFrameworkAuthentication["createConnectorFactory"]>;
type Client = Awaited<ReturnType<ClientFactory["create"]>>;

/** Teams answers this when two writes to a conversation collide, and asks for another try. */
const PRECONDITION_FAILED = 412;

/** The SDK's error quotes the response's body, which may quote the reply, so only the status is kept. */
function failureOf(error: unknown): unknown {
  const { response } = error as { response?: { status: number; headers: Pick<Headers, "get"> } };
  if (response?.status === PRECONDITION_FAILED) return new UpstreamError("throttled", "It answered HTTP 412.");
  return response ? UpstreamError.of(response) : error;
}

const hasPictures = ({ cards }: Reply): boolean => cards.some(({ pictures, qr }) => pictures?.length || qr);

function withoutPictures(reply: Reply): Reply {
  const cards = reply.cards.filter(({ kind }) => kind !== "photos").map(({ pictures, qr, ...card }) => card);
  return { ...reply, cards };
}

/** Azure's connector service, or the Emulator's. Its clients make no retries of their own. */
export class Connector {
  /** By `serviceUrl`. A client keeps its token and its connections. */
  readonly #clients: LRUCache<string, Client>;

  constructor(
    factory: ClientFactory,
    private readonly pictures: Pictures,
  ) {
    this.#clients = new LRUCache({ max: 100, fetchMethod: (url) => factory.create(url, undefined as never) });
  }

  /** A reply that is refused with its pictures, as when they make it too large, goes without them. */
  async deliver(delivery: Delivery<BotFrameworkAddress>, signal: AbortSignal): Promise<void> {
    const { reply } = delivery;
    try {
      await this.#send(delivery, signal);
    } catch (error) {
      if (!(error instanceof UpstreamError && error.fault === "rejected" && hasPictures(reply))) throw error;
      await this.#send({ ...delivery, reply: withoutPictures(reply) }, signal);
      // Nothing stands in for a photo that staff sent, so they must hear that it did not arrive.
      if (isByStaff(delivery) && reply.cards.some(({ kind }) => kind === "photos")) throw error;
    }
  }

  showTyping(to: BotFrameworkAddress, signal: AbortSignal): Promise<void> {
    return this.#post(addressedTo({ type: "typing" }, to), to, signal);
  }

  /** It is asked for by id, so the bot's token goes to the `serviceUrl` and never to an address in a message. */
  async attachment(serviceUrl: string, id: string, abortSignal: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
    const { attachments } = await this.#clients.forceFetch(serviceUrl);
    const { readableStreamBody } = await attachments.getAttachment(id, "original", { abortSignal }).catch((error) => {
      throw failureOf(error);
    });
    return readableStreamBody as AsyncIterable<Uint8Array>;
  }

  async #send(delivery: Delivery<BotFrameworkAddress>, signal: AbortSignal): Promise<void> {
    for (const activity of await toActivities(delivery, delivery.address, this.pictures)) {
      await this.#post(addressedTo(activity, delivery.address), delivery.address, signal).catch((error) => {
        // A lost trace is no reason to send the reply again.
        if (activity.type !== "trace") throw error;
      });
    }
  }

  async #post(activity: Partial<Activity>, to: BotFrameworkAddress, abortSignal: AbortSignal): Promise<void> {
    const { conversations } = await this.#clients.forceFetch(to.serviceUrl);
    try {
      if (to.activity) await conversations.replyToActivity(to.conversation, to.activity, activity, { abortSignal });
      else await conversations.sendToConversation(to.conversation, activity, { abortSignal });
    } catch (error) {
      throw failureOf(error);
    }
  }
}
