import type { Activity } from "botbuilder";
import type { Reply } from "../../domain/message.js";
import type { Trace, TurnProgress, TurnRecord } from "../../domain/turn.js";
import { replyActivity } from "../activities/reply-activity.js";
import type { LocatePicture, Pictures } from "../images/pictures.js";
import type { BotFrameworkAddress } from "./address.js";
import { forTeams, TEAMS } from "./teams.js";

type Destination = Pick<BotFrameworkAddress, "channelId" | "serviceUrl">;

function toActivity(reply: Reply, { channelId, serviceUrl }: Destination, locate: LocatePicture): Partial<Activity> {
  // Only our own widget reads `channelData`.
  const { channelData: _, ...activity } = replyActivity(reply, locate);
  return channelId === TEAMS ? forTeams(activity, serviceUrl) : activity;
}

function traceActivity(trace: Trace, progress?: TurnProgress): Partial<Activity> {
  return {
    type: "trace",
    name: "tongdai.turn",
    label: `${trace.intents.join(", ")} (${trace.routedBy})`,
    valueType: "tongdai/turn",
    value: { ...trace, ...progress },
  };
}

/** The reply, if there is one, and on the Emulator alone the trace of how it was made. */
export async function toActivities(
  { reply, trace, progress }: Pick<TurnRecord, "reply" | "trace" | "progress">,
  to: Destination,
  pictures: Pictures,
): Promise<Partial<Activity>[]> {
  const isSilent = !reply.text && reply.cards.length === 0;
  return [
    ...(isSilent ? [] : [toActivity(reply, to, await pictures.locateOrInline(reply))]),
    ...(to.channelId === "emulator" ? [traceActivity(trace, progress)] : []),
  ];
}
