import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Chat } from "./chat.js";
import { Message, Unsent } from "./message.js";
import { words } from "./page.js";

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

interface TranscriptProps {
  chat: Chat;
  /** A tapped button goes away, so the focus needs another place. From `choices`, Tab leads to the next ones. */
  onChosen(choices: HTMLElement): void;
}

function Choices({ chat, onChosen }: TranscriptProps): JSX.Element {
  const row = useRef<HTMLFieldSetElement>(null);
  const isAnswered = chat.outbox.shown.some(({ failure }) => !failure);
  const actions = isAnswered ? [] : chat.shown.at(-1)?.suggestedActions?.actions;
  const choose = (text: string, payload: string): void => {
    onChosen(row.current as HTMLElement);
    chat.send({ text, payload });
  };
  return (
    <fieldset class="choices" ref={row} tabIndex={-1} aria-label={words.choices}>
      {actions?.map(({ title, value }) => (
        <button type="button" key={title} onClick={() => choose(title, value.payload)}>
          {title}
        </button>
      ))}
    </fieldset>
  );
}

export function Transcript({ chat, onChosen }: TranscriptProps): JSX.Element {
  const { shown: activities, outbox, isTyping, status } = chat;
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
  }, [activities.at(-1)?.id, outbox.shown.length, outbox.shown.at(-1)?.failure, isTyping]);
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
