import type { Activity } from "botbuilder";
import type { Reply } from "../../domain/message.js";
import type { Trace } from "../../domain/turn.js";

export function toActivity({ text, choices }: Reply): Partial<Activity> {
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

export function traceActivity(trace: Trace): Partial<Activity> {
  return {
    type: "trace",
    name: "tongdai.turn",
    label: `${trace.intents.join(", ")} (${trace.routedBy})`,
    valueType: "tongdai/turn",
    value: trace,
  };
}
