import type { Order, ParcelStage } from "../domain/order.js";
import { dayOf } from "../domain/time.js";
import { formatDay } from "../language/format.js";
import { ago } from "./age.js";
import type { Turn } from "./skill.js";

const ON_COURSE: ParcelStage[] = ["awaiting_pickup", "in_transit", "out_for_delivery"];
const ASTRAY: ParcelStage[] = ["delivery_failed", "returning", "cancelled", "trouble", "unknown"];

/** Whether only staff can say what happens to the order next. */
export const isAstray = ({ status, parcel }: Order): boolean =>
  status === "unknown" || (parcel !== undefined && ASTRAY.includes(parcel.stage));

/** The carrier's latest event, unless the order's status already says it. */
export function describeParcel(turn: Turn, { status, parcel }: Order): string | undefined {
  if (!parcel || parcel.stage === status) return undefined;
  const { voice } = turn;
  const { stage, at, expectedOn = "" } = parcel;
  const event = voice.say(at ? "parcel.latestAt" : "parcel.latest", {
    stage: voice.say(`parcel.stage.${stage}`),
    ago: at ? ago(turn, at) : "",
  });
  const isExpected = ON_COURSE.includes(stage) && expectedOn >= dayOf(Date.now());
  return isExpected ? `${event} ${voice.say("parcel.expectedOn", { day: formatDay(expectedOn) })}` : event;
}
