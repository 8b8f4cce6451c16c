import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ChatActivity } from "../../src/channels/direct-line/wire.js";
import { Cards } from "./cards.js";
import type { Chat } from "./chat.js";
import type { Draft } from "./client.js";
import { words } from "./page.js";
import { Photo } from "./photo.js";

const PAUSE_MS = 15 * 60_000;
const NEAR_END_PX = 80;

/** "16:05 · 02/01" */
function clock(at: number): string {
  const date = new Date(at);
  const [hour, minute, day, month] = [date.getHours(), date.getMinutes(), date.getDate(), date.getMonth() + 1].map(
    (part) => String(part).padStart(2, "0"),
  );
  return `${hour}:${minute} · ${day}/${month}`;
}

/** A list's line wraps under its own first word. Everything stays text. */
function lineOf(line: string): JSX.Element | string {
  const [marker] = /^(•|\d+\.) /.exec(line) ?? [];
  if (!marker) return `${line}\n`;
  return (
    <span class="item">
      <span>{marker}</span>
      {line.slice(marker.length)}
    </span>
  );
}

function Message({ chat, activity }: { chat: Chat; activity: ChatActivity }): JSX.Element {
  const { from, text, attachments = [], channelData } = activity;
  const { cards = [], staff } = channelData?.tongdai ?? {};
  const author = staff ? words.staff : from.name;
  const isMine = from.role === "user";
  return (
    <div class={`message ${isMine ? "mine" : "theirs"}`}>
      <span class={staff ? "staff" : "unseen"}>{isMine ? words.you : author}</span>
      {attachments.map(({ contentUrl: path }) => path && <Photo key={path} load={() => chat.photo(path)} />)}
      {text && <p class="bubble">{text.split("\n").map(lineOf)}</p>}
      {cards.length > 0 && <Cards cards={cards} />}
    </div>
  );
}

function Unsent({ chat, draft }: { chat: Chat; draft: Draft }): JSX.Element {
  const { id, text, photo, failed } = draft;
  const retry = (): void => {
    chat.outbox.remove(id);
    chat.send(draft);
  };
  return (
    <div class="message mine unsent">
      {photo ? <Photo load={async () => photo} /> : <p class="bubble">{text}</p>}
      {failed && (
        <button type="button" class="retry" onClick={retry}>
          {words.retry}
        </button>
      )}
      {!failed && <span class="sending">{words.sending}</span>}
    </div>
  );
}

function Choices({ chat, onChosen }: { chat: Chat; onChosen: () => void }): JSX.Element {
  const actions = chat.outbox.shown.length > 0 ? [] : chat.activities.at(-1)?.suggestedActions?.actions;
  const choose = (text: string, payload: string): void => {
    chat.send({ text, payload });
    onChosen();
  };
  return (
    <div class="choices">
      {actions?.map(({ title, value }) => (
        <button type="button" key={title} onClick={() => choose(title, value.payload)}>
          {title}
        </button>
      ))}
    </div>
  );
}

export function Transcript({ chat, onChosen }: { chat: Chat; onChosen: () => void }): JSX.Element {
  const { activities, outbox, isTyping, status } = chat;
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const followedTo = useRef(0);

  /** Shows the end, unless the customer is reading further up. A long answer is shown from its first line. */
  const follow = (): void => {
    const view = scroller.current;
    if (!view || !isFollowing.current) return;
    const newest = [...view.querySelectorAll<HTMLElement>(".message")].pop();
    view.scrollTop = newest ? newest.offsetTop - 12 : 0;
    followedTo.current = view.scrollTop;
  };
  const noteScroll = ({ currentTarget: view }: { currentTarget: HTMLElement }): void => {
    const end = Math.min(followedTo.current, view.scrollHeight - view.clientHeight);
    isFollowing.current = view.scrollTop >= end - NEAR_END_PX;
  };
  useLayoutEffect(() => {
    if (outbox.shown.length > 0) isFollowing.current = true;
    follow();
  }, [activities.length, outbox.shown.length, isTyping]);
  useEffect(() => {
    const observer = new ResizeObserver(follow);
    observer.observe(scroller.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  const timeOf = (index: number): number => Date.parse(activities[index]?.timestamp ?? "") || 0;
  return (
    <div class="transcript" ref={scroller} onScroll={noteScroll}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the messages */}
      <div role="log" aria-label={words.messages} tabIndex={0}>
        {activities.map((activity, index) => [
          timeOf(index) - timeOf(index - 1) > PAUSE_MS && <time key={index}>{clock(timeOf(index))}</time>,
          <Message key={activity.id} chat={chat} activity={activity} />,
        ])}
      </div>
      {outbox.shown.map((draft) => (
        <Unsent key={draft.id} chat={chat} draft={draft} />
      ))}
      {(isTyping || status === "connecting") && (
        <p class="bubble typing" role="img" aria-label={words.typing}>
          <i />
          <i />
          <i />
        </p>
      )}
      <Choices chat={chat} onChosen={onChosen} />
    </div>
  );
}
