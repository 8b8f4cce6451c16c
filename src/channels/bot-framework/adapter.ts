import { type Activity, CloudAdapter, TurnContext } from "botbuilder";
import type { Switchboard } from "../../conversation/switchboard.js";
import type { Message } from "../../domain/message.js";
import { extended } from "../../domain/objects.js";
import type { TurnRecord } from "../../domain/turn.js";
import type { Settings } from "../../settings/settings.js";
import type { Store } from "../../store/ports.js";
import type { Log } from "../../telemetry/log.js";
import { type Line, openLine } from "../channel.js";
import type { Pictures } from "../images/pictures.js";
import { addressOf, type BotFrameworkAddress, botFrameworkAddressSchema } from "./address.js";
import { authenticationFor, type Cloud, TokenCheck, type TokenTrust } from "./authentication.js";
import { Connector } from "./connector.js";
import { CHANNEL, type InboundActivity, joinerIn, toMessage } from "./inbound.js";
import { toActivities } from "./outbound.js";
import { PhotoCopier } from "./photos.js";
import { Typing } from "./typing.js";

export interface BotFrameworkParts {
  settings: Settings;
  switchboard: Switchboard;
  store: Store;
  log: Log;
  pictures: Pictures;
  cloud?: Cloud;
}

export type ActivityResult =
  { kind: "done"; status: number; body?: unknown } | { kind: Exclude<TokenTrust, "trusted"> };

/** The Bot Framework channel: the Emulator, Teams and whatever else Azure connects. */
export class BotFrameworkAdapter extends CloudAdapter {
  readonly #switchboard: Switchboard;
  readonly #tokens: TokenCheck;
  readonly #photos: PhotoCopier;
  readonly #pictures: Pictures;
  readonly #typing: Typing;
  readonly #line: Line<BotFrameworkAddress>;

  constructor({ settings, switchboard, store, log, pictures, cloud }: BotFrameworkParts) {
    super(authenticationFor(settings, cloud));
    const sdk = this.botFrameworkAuthentication;
    const connector = new Connector(
      sdk.createConnectorFactory(this.createClaimsIdentity(settings.MicrosoftAppId)),
      pictures,
    );
    this.#pictures = pictures;
    this.#switchboard = switchboard;
    this.#tokens = new TokenCheck(sdk, settings, log);
    this.#photos = new PhotoCopier(connector, store, log);
    this.#typing = new Typing(connector, store.inbox);
    this.#line = openLine(switchboard, {
      name: CHANNEL,
      address: botFrameworkAddressSchema,
      send: (delivery, signal) => {
        this.#typing.stop(delivery.conversation);
        return connector.deliver(delivery, signal);
      },
    });
  }

  /**
   * Unlike `process`, this tells a bad token from a fault of ours, and puts neither's details in the response. Its
   * `TurnContext` comes without the two Azure clients that the SDK would build for each turn: the outbox has its own.
   */
  async receive(activity: InboundActivity, authorization: string): Promise<ActivityResult> {
    const verdict = await this.#tokens.judge(activity, authorization);
    if (verdict !== "trusted") return { kind: verdict };
    const context = new TurnContext(this, activity as unknown as Activity);
    if (activity.deliveryMode !== "expectReplies") {
      await this.runMiddleware(context, () => this.#accept(activity));
      return { kind: "done", status: activity.type === "invoke" ? 501 : 200 };
    }
    await this.runMiddleware(context, async () => {
      const turn = await this.#answer(activity);
      if (turn) await context.sendActivities(await toActivities(turn, activity, this.#pictures));
    });
    return { kind: "done", status: 200, body: { activities: context.bufferedReplyActivities } };
  }

  /** A repeat gets its first reply again, since it means that the first response was lost. */
  async #answer(activity: InboundActivity): Promise<TurnRecord | undefined> {
    if (activity.type === "message") return (await this.#switchboard.handle(await this.#messageOf(activity))).turn;
    const joiner = joinerIn(activity);
    return joiner && this.#switchboard.welcome(joiner);
  }

  async #accept(activity: InboundActivity): Promise<void> {
    const address = addressOf(activity);
    const joiner = joinerIn(activity);
    if (joiner) await this.#line.welcome(joiner, address);
    if (activity.type !== "message") return;
    const message = await this.#messageOf(activity);
    if ((await this.#line.accept(message, address)) === "stored") this.#typing.start(message.conversation, address);
  }

  async #messageOf(activity: InboundActivity): Promise<Message> {
    const message = toMessage(activity);
    return extended(message, { photos: await this.#photos.photosOf(activity, message) });
  }
}
