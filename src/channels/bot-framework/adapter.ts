import { type Activity, CloudAdapter, ConfigurationBotFrameworkAuthentication } from "botbuilder";
import type { Switchboard, Who } from "../../conversation/switchboard.js";
import type { TurnRecord } from "../../domain/turn.js";
import type { Settings } from "../../settings/settings.js";
import { type Line, openLine } from "../channel.js";
import { addressOf, addressSchema, type BotFrameworkAddress } from "./address.js";
import { connectorSender } from "./connector.js";
import { CHANNEL, type InboundActivity, toMessage, whoIs } from "./inbound.js";
import { toActivities } from "./outbound.js";

export type Processed = { kind: "done"; status: number; body?: unknown } | { kind: "unauthorised" };

function joinerIn(activity: InboundActivity): Who | undefined {
  if (activity.type !== "conversationUpdate") return undefined;
  const joined = activity.membersAdded?.find(({ id }) => id !== activity.recipient?.id);
  return joined && whoIs(activity, joined.id);
}

/** The Bot Framework channel: the Emulator, Teams and whatever else Azure connects. */
export class BotFrameworkAdapter extends CloudAdapter {
  readonly #line: Line<BotFrameworkAddress>;

  constructor(
    { MicrosoftAppType, MicrosoftAppId, MicrosoftAppPassword, MicrosoftAppTenantId }: Settings,
    private readonly switchboard: Switchboard,
  ) {
    const credentials = { MicrosoftAppType, MicrosoftAppId, MicrosoftAppPassword, MicrosoftAppTenantId };
    super(new ConfigurationBotFrameworkAuthentication(credentials));
    const connectors = this.botFrameworkAuthentication.createConnectorFactory(
      this.createClaimsIdentity(MicrosoftAppId),
    );
    this.#line = openLine(switchboard, { name: CHANNEL, address: addressSchema, send: connectorSender(connectors) });
  }

  /**
   * Unlike `process`, this tells a bad token from a fault of ours, and puts neither's details in the response. It makes
   * no `TurnContext`, which would cost two Azure clients a turn.
   */
  async receive(activity: InboundActivity, authorization: string): Promise<Processed> {
    const caller = await this.botFrameworkAuthentication
      .authenticateRequest(activity as unknown as Activity, authorization)
      .catch(() => undefined);
    if (!caller) return { kind: "unauthorised" };
    if (activity.deliveryMode === "expectReplies") {
      const turn = await this.#answer(activity);
      return { kind: "done", status: 200, body: { activities: turn ? toActivities(turn, addressOf(activity)) : [] } };
    }
    await this.#accept(activity);
    return { kind: "done", status: activity.type === "invoke" ? 501 : 200 };
  }

  /** A repeat gets its first reply again, since it means that the first response was lost. */
  async #answer(activity: InboundActivity): Promise<TurnRecord | undefined> {
    if (activity.type === "message") return (await this.switchboard.handle(toMessage(activity))).turn;
    const joiner = joinerIn(activity);
    return joiner && this.switchboard.welcome(joiner);
  }

  async #accept(activity: InboundActivity): Promise<void> {
    if (activity.type === "message") await this.#line.accept(toMessage(activity), addressOf(activity));
    const joiner = joinerIn(activity);
    if (joiner) await this.#line.welcome(joiner, addressOf(activity));
  }
}
