import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Photo } from "../../../../src/domain/message.js";
import { apiUrl } from "../../kit/api.js";
import { t } from "./strings.js";

const SHOP_PICTURES = "/pictures/";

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

/** A picture is on the web, among the shop's own, or an upload. Zalo gives http addresses, which cannot be shown. */
export function sourceOf(url: string): string {
  if (hostOf(url)) return url.replace(/^http:/i, "https:");
  return url.startsWith(SHOP_PICTURES) ? url : apiUrl("photo", { url });
}

function Picture({ label = t.attachments.image, ...photo }: Photo & { label?: string }): JSX.Element {
  const [isGone, setGone] = useState(false);
  const source = sourceOf(photo.url);
  if (isGone) return <Link {...photo} />;
  return (
    <a href={source} target="_blank" rel="noreferrer">
      <img class="picture" src={source} alt={label} loading="lazy" onError={() => setGone(true)} />
    </a>
  );
}

/** The pictures that the customer was sent. */
export function SentPictures({ urls }: { urls: string[] }): JSX.Element {
  return (
    <div class="row extras">
      {urls.map((url) => (
        <Picture key={url} url={url} type="image/*" label={t.photo} />
      ))}
    </div>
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
