import type { Change } from "../../domain/change.js";
import type { CallLimits } from "../../resilience/guard.js";
import { UpstreamError } from "../../resilience/upstream-error.js";
import type { Log } from "../../telemetry/log.js";
import { ALLOWED_WHILE } from "../rules.js";
import type { Platform, PlatformOrder } from "./platform.js";

/** A change that a platform can make by itself. */
interface Write {
  send(order: PlatformOrder, bounds: CallLimits): Promise<PlatformOrder | undefined>;
  shows(order: PlatformOrder): boolean;
}

function writeFor(platform: Platform, change: Change): Write | undefined {
  if (change.action === "cancel_order") {
    return { send: ({ id }, bounds) => platform.cancel(id, bounds), shows: ({ status }) => status === "cancelled" };
  }
  const changeAddress = platform.changeAddress?.bind(platform);
  // A different fee changes the order's total, which is for staff to do.
  if (change.action !== "change_address" || change.feeChange !== 0 || !changeAddress) return undefined;
  return {
    send: (order, bounds) => changeAddress(order, change.address, bounds),
    shows: ({ address }) => address === change.address,
  };
}

/** Money that was taken needs a refund, and a parcel that was booked needs the carrier told: both are work for staff. */
const needsStaff = ({ paymentStatus, trackingCode }: PlatformOrder): boolean =>
  paymentStatus !== "unpaid" || trackingCode !== undefined;

/** Checks the order as it is now, then writes at most once. It rejects only when the write may have happened. */
export async function applyChange(
  platform: Platform,
  change: Change,
  bounds: CallLimits,
  log: Log,
): Promise<"done" | "accepted"> {
  const write = writeFor(platform, change);
  if (!write || change.action === "place_order") return "accepted";
  const leaveToStaff = (err: unknown): undefined =>
    void log.warn({ platform: platform.name, action: change.action, err }, "a change was left to staff");

  const order = await platform.findOrder(change.code, bounds).catch(leaveToStaff);
  if (!order || needsStaff(order)) return "accepted";
  if (write.shows(order)) return "done";
  if (!ALLOWED_WHILE[change.action].includes(order.status)) return "accepted";

  const changed = await write.send(order, { ...bounds, once: true }).catch((error) => {
    if (error instanceof UpstreamError && !error.mayHaveRun) return leaveToStaff(error);
    throw error;
  });
  if (!changed) return "accepted";
  if (!write.shows(changed)) throw new UpstreamError("unavailable", "It took the change, but does not show it.");
  return "done";
}
