import { type Activity, CloudAdapter, ConfigurationBotFrameworkAuthentication, type TurnContext } from "botbuilder";
import type { Switchboard } from "../../conversation/switchboard.js";
import type { TurnRecord } from "../../domain/turn.js";
import type { Settings } from "../../settings/settings.js";
import { type InboundActivity, toMessage, whoIs } from "./inbound.js";
import { toActivity, traceActivity } from "./outbound.js";

export type Processed = { kind: "done"; status: number; body?: unknown } | { kind: "unauthorised" };

/** The Bot Framework channel: the Emulator, Teams and whatever else Azure connects. */
export class BotFrameworkAdapter extends CloudAdapter {
  constructor(
    { MicrosoftAppType, MicrosoftAppId, MicrosoftAppPassword, MicrosoftAppTenantId }: Settings,
    private readonly switchboard: Switchboard,
  ) {
    const credentials = { MicrosoftAppType, MicrosoftAppId, MicrosoftAppPassword, MicrosoftAppTenantId };
    super(new ConfigurationBotFrameworkAuthentication(credentials));
  }

  /** Unlike `process`, this tells a bad token from a fault of ours, and puts neither's details in the response. */
  async receive(inbound: InboundActivity, authorization: string): Promise<Processed> {
    const activity = inbound as unknown as Activity;
    const caller = await this.botFrameworkAuthentication
      .authenticateRequest(activity, authorization)
      .catch(() => undefined);
    if (!caller) return { kind: "unauthorised" };
    const response = await this.processActivity(caller, activity, (context) => this.#respond(context, inbound));
    return { kind: "done", status: response?.status ?? 200, body: response?.body };
  }

  async #respond(context: TurnContext, activity: InboundActivity): Promise<void> {
    if (activity.type === "message") {
      const { turn, repeated } = await this.switchboard.handle(toMessage(activity));
      // Under `expectReplies` a repeat means that the first response was lost, and the reply with it.
      if (!repeated || activity.deliveryMode === "expectReplies") await this.#send(context, turn);
    }
    const joined =
      activity.type === "conversationUpdate"
        ? activity.membersAdded?.find(({ id }) => id !== activity.recipient?.id)
        : undefined;
    const welcome = joined && (await this.switchboard.welcome(whoIs(activity, joined.id)));
    if (welcome) await this.#send(context, welcome);
  }

  async #send(context: TurnContext, { reply, trace }: TurnRecord): Promise<void> {
    await context.sendActivities([
      toActivity(reply),
      ...(context.activity.channelId === "emulator" ? [traceActivity(trace)] : []),
    ]);
  }
}
