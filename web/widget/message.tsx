import type { JSX } from "preact";
import type { ChatActivity } from "../../src/channels/web-chat/direct-line/wire.js";
import { Cards } from "./cards.js";
import type { Chat } from "./chat.js";
import type { OutgoingMessage } from "./client.js";
import { words } from "./page.js";
import { Photo } from "./photo.js";

/** Only the links that the server knows for the shop's own. Everything else stays text. */
function withLinks(text: string, links: string[]): (JSX.Element | string)[] {
  return text.split(/(\s)/).map((word) => {
    const link = links.find((each) => word.includes(each));
    if (!link) return word;
    const at = word.indexOf(link);
    return (
      <>
        {word.slice(0, at)}
        <a href={/^http/i.test(link) ? link : `https://${link}`} target="_blank" rel="noopener">
          {link}
        </a>
        {word.slice(at + link.length)}
      </>
    );
  });
}

/** A list's line wraps under its own first word. */
function lineOf(line: string, links: string[]): JSX.Element {
  const [marker = ""] = /^(•|\d+\.) /.exec(line) ?? [];
  const rest = line.slice(marker.length);
  const content = links.length > 0 ? withLinks(rest, links) : rest;
  if (!marker) return <>{[content, "\n"]}</>;
  return (
    <span class="item">
      <span>{marker}</span>
      {content}
    </span>
  );
}

export function Message({ chat, activity }: { chat: Chat; activity: ChatActivity }): JSX.Element {
  const { from, text, attachments = [], channelData } = activity;
  const { cards = [], links = [], staff } = channelData?.tongdai ?? {};
  const author = staff ? words.staff : from.name;
  const isMine = from.role === "user";
  const photos = isMine ? attachments.flatMap(({ contentUrl }) => contentUrl ?? []) : [];
  return (
    <div class={`message ${isMine ? "mine" : "theirs"}`}>
      <span class={staff ? "staff" : "unseen"}>{isMine ? words.you : author}</span>
      {photos.length > 0 && (
        <div class="album">
          {photos.map((path, at) => (
            <Photo key={at} load={() => chat.photo(path)} />
          ))}
        </div>
      )}
      {text && <p class="bubble">{text.split("\n").map((line) => lineOf(line, links))}</p>}
      {cards.length > 0 && <Cards chat={chat} cards={cards} />}
    </div>
  );
}

export function Unsent({ chat, draft }: { chat: Chat; draft: OutgoingMessage }): JSX.Element {
  const { outbox, status } = chat;
  const { id, text, photoCount, failure } = draft;
  const isWaiting = status === "offline" || status === "unavailable";
  return (
    <div class="message mine unsent">
      {photoCount > 0 && (
        <div class="album">
          {Array.from({ length: photoCount }, (_, at) => (
            <Photo key={at} load={async () => (await outbox.photos.read(id))[at]} />
          ))}
        </div>
      )}
      {text && <p class="bubble">{text}</p>}
      <p class={failure ? "failed" : "sending"} role={failure && "alert"}>
        {failure ? words[`failed.${failure}`] : isWaiting ? words.waiting : words.sending}
        {failure && (
          <button type="button" onClick={() => chat.retry(draft)}>
            {words.retry}
          </button>
        )}
        {(failure || isWaiting) && (
          <button type="button" onClick={() => outbox.remove(draft)}>
            {words.remove}
          </button>
        )}
      </p>
    </div>
  );
}
