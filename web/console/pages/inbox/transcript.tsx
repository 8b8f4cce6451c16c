import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reply } from "../../../../src/domain/message.js";
import { UNDELIVERED } from "../../../../src/domain/ticket.js";
import { HOUR_MS } from "../../../../src/domain/time.js";
import { hasReply, type TurnRecord } from "../../../../src/domain/turn.js";
import { type ConversationView, nameOf } from "../../../../src/staff/inbox/wire.js";
import { formatMoment } from "../../kit/format.js";
import { MarkWrong } from "../teaching/mark-wrong.js";
import { Attachments, SentPictures } from "./attachments.js";
import { t } from "./strings.js";
import { Why } from "./why/why.js";
import { Letters } from "./writing/letters.js";

interface TurnProps {
  turn: TurnRecord;
  view: ConversationView;
}

/** The customer's part of a turn. */
function Said({ turn: { said, photos = [], at } }: TurnProps): JSX.Element | null {
  if (!said && photos.length === 0) return null;
  return (
    <div class="message">
      <Attachments sent={photos} />
      {said && <p class="bubble">{said}</p>}
      <span class="byline">{formatMoment(at)}</span>
    </div>
  );
}

/** The photos, cards and buttons that go with a reply's text. */
function Extras({ cards, choices }: Reply): JSX.Element {
  const titles = cards.flatMap(({ kind, title }) => (kind === "photos" ? [] : title));
  return (
    <>
      <SentPictures urls={cards.flatMap(({ kind, pictures = [] }) => (kind === "photos" ? pictures : []))} />
      <p class="row extras">
        {[...titles, ...choices.map(({ label }) => label)].map((label, at) => (
          <span key={at} class={`tag ${at < titles.length ? "info" : ""}`}>
            {label}
          </span>
        ))}
      </p>
    </>
  );
}

/** What the bot said or drafted. `turn` is the one that answered the customer's message. */
function BotSaid(props: TurnProps & { reply: Reply; byline: string; state?: string }): JSX.Element {
  const { turn, view, reply, byline, state } = props;
  const [isExplained, setExplained] = useState(false);
  return (
    <div class="message ours" data-state={state}>
      <p class="bubble">{reply.text}</p>
      <Extras {...reply} />
      <span class="byline">
        {byline}
        <button type="button" aria-expanded={isExplained} onClick={() => setExplained(!isExplained)}>
          {t.why}
        </button>
        {turn.said && <MarkWrong conversation={view.conversation} turn={turn.trace.turnId} />}
      </span>
      {isExplained && <Why turn={turn} />}
    </div>
  );
}

/** A draft that was sent as it stood is shown where it was sent. */
function Drafted({ turn, view }: TurnProps): JSX.Element | null {
  const id = turn.trace.turnId;
  const place = view.drafts.findIndex((each) => each.id === id);
  const verdict = view.turns.find(({ ofDraft }) => ofDraft?.id === id)?.ofDraft?.verdict;
  if (!turn.draft || verdict === "sent") return null;
  const state = place < 0 ? "dropped" : place === 0 ? "to-review" : "draft";
  const byline = place < 0 ? t.review.fates[verdict ?? "overtaken"] : t.review.unsent;
  return <BotSaid turn={turn} view={view} reply={turn.draft} byline={byline} state={state} />;
}

function Replied({ turn, view }: TurnProps): JSX.Element | null {
  const { reply, staff, ofDraft, trace, at } = turn;
  if (!hasReply(turn)) return null;
  const fate = view.delayed.includes(trace.turnId) ? t.states.delayed : staff && t.states.sent;
  const bylineOf = (who: string): string => [who, formatMoment(at), fate].filter(Boolean).join(" · ");
  if (!staff || ofDraft?.verdict === "sent") {
    const drafted = view.turns.find((each) => each.trace.turnId === ofDraft?.id);
    const who = staff ? t.review.passedBy(nameOf(staff)) : t.bot;
    return <BotSaid turn={drafted ?? turn} view={view} reply={reply} byline={bylineOf(who)} />;
  }
  return (
    <div class="message ours by-staff">
      {reply.text && <p class="bubble">{reply.text}</p>}
      <Extras {...reply} />
      <span class="byline">{bylineOf(nameOf(staff))}</span>
    </div>
  );
}

function Noted({ turn: { note, staff = "", at } }: TurnProps): JSX.Element | null {
  if (!note) return null;
  return (
    <div class="message ours aside">
      <p class="bubble">{note}</p>
      <span class="byline">{[t.note, nameOf(staff), formatMoment(at)].join(" · ")}</span>
    </div>
  );
}

/** What happened in a turn besides words. Taking a conversation that one has only lengthens the hold. */
function eventOf({ staff, passedTo, trace: { intents }, at }: TurnRecord, earlier: TurnRecord[]): string | undefined {
  if (intents.includes(UNDELIVERED.dropped)) return t.dropped;
  if (!staff) return undefined;
  if (passedTo) return t.passed(nameOf(staff), nameOf(passedTo));
  if (intents.includes("release")) return t.released(nameOf(staff));
  const [last] = earlier.filter((each) => each.staff && !each.note && !each.ofDraft).slice(-1);
  const hadIt =
    last?.staff === staff && !last.passedTo && !last.trace.intents.includes("release") && at - last.at < HOUR_MS;
  return intents.includes("takeover") && !hadIt ? t.took(nameOf(staff)) : undefined;
}

export function Transcript({ view }: { view: ConversationView }): JSX.Element {
  const { turns, hasEarlierTurns } = view;
  return (
    <div class="transcript" role="log">
      <div>
        {hasEarlierTurns && <p class="note">{t.earlier}</p>}
        {turns.map((turn, at) => (
          <Fragment key={turn.messageId}>
            <p class="note">{eventOf(turn, turns.slice(0, at))}</p>
            <Said turn={turn} view={view} />
            <Drafted turn={turn} view={view} />
            <Replied turn={turn} view={view} />
            <Noted turn={turn} view={view} />
          </Fragment>
        ))}
        <Letters view={view} />
      </div>
    </div>
  );
}
