import type { Activity } from "botbuilder";
import type { Reply } from "../../domain/message.js";
import type { Trace, TurnRecord } from "../../domain/turn.js";
import { addressed, type BotFrameworkAddress } from "./address.js";

function toActivity({ text, choices }: Reply): Partial<Activity> {
  const actions = choices.map(({ label, payload }) => ({
    type: "messageBack",
    title: label,
    text: label,
    displayText: label,
    value: { payload, label },
  }));
  return {
    type: "message",
    text,
    // A reply may repeat what a customer typed, which must not become Markdown.
    textFormat: "plain",
    ...(actions.length > 0 && { suggestedActions: { to: [], actions } }),
  };
}

function traceActivity(trace: Trace): Partial<Activity> {
  return {
    type: "trace",
    name: "tongdai.turn",
    label: `${trace.intents.join(", ")} (${trace.routedBy})`,
    valueType: "tongdai/turn",
    value: trace,
  };
}

/** The reply, if there is one, and on the Emulator alone the trace of how it was made. */
export function toActivities(
  { reply, trace }: Pick<TurnRecord, "reply" | "trace">,
  to: BotFrameworkAddress,
): Partial<Activity>[] {
  const activities = [
    ...(reply.text ? [toActivity(reply)] : []),
    ...(to.channelId === "emulator" ? [traceActivity(trace)] : []),
  ];
  return activities.map((activity) => addressed(activity, to));
}
