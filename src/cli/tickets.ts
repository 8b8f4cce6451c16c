import { SetupError } from "../domain/setup-error.js";
import type { Ticket } from "../domain/ticket.js";
import { parseSettings, readVariables } from "../settings/settings.js";
import { openStore } from "../store/open.js";
import { createLog } from "../telemetry/log.js";
import { Desk } from "../tickets/desk.js";
import { inFairOrder } from "../tickets/fair-order.js";

async function atDesk(work: (desk: Desk) => Promise<void>): Promise<void> {
  const store = await openStore(parseSettings(readVariables()), await createLog("error"));
  await work(new Desk(store.tickets)).finally(() => store.close());
}

function describe(ticket: Ticket): string {
  const { id, urgent, reason, result, openedAt, withdrawnAt, orderCode, phone, notes, photos } = ticket;
  const state = withdrawnAt ? "WITHDRAWN BY THE CUSTOMER" : result === "unknown" && "RESULT UNKNOWN";
  const when = new Date(openedAt).toLocaleString("vi-VN", { timeZone: "Asia/Ho_Chi_Minh" });
  const heading = [id, urgent && "URGENT", reason, state, orderCode, phone, when].filter(Boolean).join("  ");
  const body = [...notes, ...(photos.length > 0 ? [`${photos.length} photos`] : [])].join("\n");
  // A customer's control characters must not reach the terminal as commands.
  return `${heading}\n${body.replace(/[^\P{Cc}\n]/gu, " ").replace(/^/gm, "    ")}`;
}

export function listTickets(): Promise<void> {
  return atDesk(async (desk) =>
    console.log(
      inFairOrder(await desk.open())
        .map(describe)
        .join("\n\n") || "Nothing waits for staff.",
    ),
  );
}

export function closeTicket(id: string): Promise<void> {
  return atDesk(async (desk) => {
    if (!(await desk.close(id))) throw new SetupError([`There is no ticket ${id}: "tongdai tickets" lists them.`]);
    console.log(`Closed ${id}.`);
  });
}
