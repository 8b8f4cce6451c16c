import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { MINUTE_MS } from "../../../../src/domain/time.js";
import type { TurnRecord } from "../../../../src/domain/turn.js";
import { type ConversationView, nameOf } from "../../../../src/staff/inbox/wire.js";
import { formatMoment } from "../../kit/format.js";
import { Attachments } from "./attachments.js";
import { t } from "./strings.js";
import { Why } from "./why/why.js";

function Said({ said, photos = [], at }: TurnRecord): JSX.Element | null {
  if (!said && photos.length === 0) return null;
  return (
    <div class="message">
      <Attachments sent={photos} />
      {said && <p class="bubble">{said}</p>}
      <span class="byline">{formatMoment(at)}</span>
    </div>
  );
}

function Replied({ reply, staff, trace, grounds, at }: TurnRecord): JSX.Element | null {
  const [isExplained, setExplained] = useState(false);
  if (!reply.text) return null;
  return (
    <div class={`message ours ${staff ? "by-staff" : ""}`}>
      <p class="bubble">{reply.text}</p>
      <span class="byline">
        {staff ? nameOf(staff) : t.bot} · {formatMoment(at)}
        {!staff && (
          <button type="button" aria-expanded={isExplained} onClick={() => setExplained(!isExplained)}>
            {t.why}
          </button>
        )}
      </span>
      {isExplained && <Why turn={{ trace, grounds }} />}
    </div>
  );
}

/** A hold that its holder's reply has just lengthened is no news. */
function noteOf({ staff, trace, at }: TurnRecord, earlier?: TurnRecord): string | undefined {
  if (!staff) return undefined;
  if (trace.intents.includes("release")) return t.released(nameOf(staff));
  const isRenewal = earlier?.staff === staff && earlier.reply.text && at - earlier.at < MINUTE_MS;
  return trace.intents.includes("takeover") && !isRenewal ? t.took(nameOf(staff)) : undefined;
}

export function Transcript({ view: { turns, hasEarlierTurns } }: { view: ConversationView }): JSX.Element {
  return (
    <div class="transcript" role="log">
      <div>
        {hasEarlierTurns && <p class="note">{t.earlier}</p>}
        {turns.map((turn, at) => (
          <Fragment key={turn.messageId}>
            <p class="note">{noteOf(turn, turns[at - 1])}</p>
            <Said {...turn} />
            <Replied {...turn} />
          </Fragment>
        ))}
      </div>
    </div>
  );
}
