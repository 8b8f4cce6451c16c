import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Photo } from "../../../../src/domain/message.js";
import { apiUrl } from "../../kit/api.js";
import { t } from "./strings.js";

/** The host of an address on the web. No other kind of address is ever followed. */
const hostOf = (url: string): string | undefined => /^https?:\/\/([^/?#\\@\s]+)(?:[/?#]|$)/i.exec(url)?.[1];

/** A stranger's file is never loaded into the console: it opens in a tab of its own, and the link says where it is. */
function Link({ url, type }: Photo): JSX.Element {
  const host = hostOf(url);
  const kinds: Record<string, string> = t.attachments;
  const name = kinds[type.split("/")[0] ?? ""] ?? t.attachments.application;
  if (!host) return <span class="tag">{t.attachmentGone(name)}</span>;
  return (
    <a class="attachment" href={url} target="_blank" rel="noreferrer">
      {name} <span class="muted small">{host}</span>
    </a>
  );
}

/** A photo is either on its platform's host or among the bot's uploads. */
function Picture(photo: Photo): JSX.Element {
  const [isGone, setGone] = useState(false);
  const { url } = photo;
  // Zalo gives http addresses, which the console may link to but not show.
  const source = hostOf(url) ? url.replace(/^http:/i, "https:") : apiUrl("photo", { url });
  if (isGone) return <Link {...photo} />;
  return (
    <a href={source} target="_blank" rel="noreferrer">
      <img class="picture" src={source} alt={t.attachments.image} loading="lazy" onError={() => setGone(true)} />
    </a>
  );
}

/** The photos, voice messages, videos, files and places that a customer sent. */
export function Attachments({ sent }: { sent: Photo[] }): JSX.Element {
  return (
    <>
      {sent.map((each) =>
        each.type.startsWith("image/") ? <Picture key={each.url} {...each} /> : <Link key={each.url} {...each} />,
      )}
    </>
  );
}
