import type { Ticket } from "../../domain/ticket.js";
import { MINUTE_MS } from "../../domain/time.js";
import type { Trace } from "../../domain/turn.js";
import type { Alert } from "../../jobs/alerts.js";
import type { Endpoint } from "../endpoint.js";
import type { ConsoleFeature } from "../feature.js";
import type { LiveUpdates } from "../live-updates.js";
import { namingEndpoints } from "../naming/naming.js";
import { handlingEndpoints } from "./handling.js";
import { listEndpoints } from "./lists.js";
import { lookupEndpoints } from "./lookup.js";
import { orderingEndpoints } from "./ordering.js";
import type { InboxParts } from "./parts.js";
import { readingEndpoints } from "./reading.js";
import { requestEndpoints } from "./requests.js";
import { savedReplyEndpoints } from "./saved-replies.js";
import { supervisingEndpoints } from "./supervising.js";
import { keepUrgentBacklog } from "./urgent-backlog.js";
import { WaitingWatch } from "./waiting-watch.js";
import { isRequest, TAKEN, TOPICS } from "./wire.js";
import { writingEndpoints } from "./writing.js";

/** It names only the kind of work. A rush of one kind is one alert a minute. */
function alertOf(ticket: Pick<Ticket, "reason" | "urgent" | "result" | "withdrawnAt">, publicUrl?: string): Alert {
  const work = isRequest(ticket) ? "Có yêu cầu mới / A new request" : "Có khách đang chờ / A customer is waiting";
  const what = ticket.withdrawnAt ? "Khách đã rút một yêu cầu / A request was withdrawn" : work;
  return {
    key: `${ticket.withdrawnAt ? "withdrawn" : "work"}:${ticket.reason}`,
    title: `${ticket.urgent ? "KHẨN / URGENT: " : ""}${what} (${ticket.reason})`,
    text: publicUrl && new URL("/console", publicUrl).href,
    quietMs: MINUTE_MS,
  };
}

/** A message to staff who hold the conversation is a turn whose outcome is `handoff`. */
export function announceTurn(live: LiveUpdates, { outcome, actions }: Trace): void {
  live.announce(TOPICS.turns);
  if (outcome === "handoff" || actions.length > 0) live.announce(TOPICS.work);
}

const ENDPOINTS = [
  listEndpoints,
  readingEndpoints,
  lookupEndpoints,
  handlingEndpoints,
  writingEndpoints,
  orderingEndpoints,
  supervisingEndpoints,
  requestEndpoints,
  savedReplyEndpoints,
  namingEndpoints,
];

/** Open consoles hear of whatever a colleague has changed. */
function announcing(endpoint: Endpoint, live: LiveUpdates): Endpoint {
  if (endpoint.method === "get" || endpoint.isUnrecorded) return endpoint;
  return {
    ...endpoint,
    async handle(...given) {
      const answer = await endpoint.handle(...given);
      live.announceAll(TOPICS);
      return answer;
    },
  };
}

export function inboxFeature(parts: InboxParts): ConsoleFeature {
  const { desk, alerts, settings, switchboard, search, live } = parts;
  return {
    endpoints: ENDPOINTS.flatMap((of) => of(parts)).map((endpoint) => announcing(endpoint, live)),
    start() {
      // Someone who has called staff may be on the waiting list, whatever the bot made of their words.
      switchboard.watch(({ turn, memory }) => (turn.draft || memory?.ticket) && live.announce(TOPICS.work));
      const stopSearching = search.start();
      const stopWatching = new WaitingWatch(parts).start();
      const stopAlerting = desk.onNewWork((ticket) => {
        if (ticket.reason !== TAKEN) void alerts.send(alertOf(ticket, settings.PUBLIC_URL));
      });
      const stopKeeping = keepUrgentBacklog(parts, (call) => void alerts.send(alertOf(call, settings.PUBLIC_URL)));
      return async () => {
        stopKeeping();
        stopAlerting();
        await Promise.all([stopWatching(), stopSearching()]);
      };
    },
  };
}
