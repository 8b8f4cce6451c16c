import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ShownCard } from "../../src/channels/activities/shapes.js";
import type { Chat } from "./chat.js";
import { Icon } from "./icon.js";
import { server, words } from "./page.js";
import { Photo, Picture } from "./photo.js";

const COPIED_SHOWS_MS = 1500;

function CopyButton({ name, value }: ShownCard["facts"][number]): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    // A banking app wants an amount as bare digits.
    await navigator.clipboard.writeText(/^[\d.]+đ$/.test(value) ? value.replace(/\D/g, "") : value);
    setCopied(true);
    setTimeout(() => setCopied(false), COPIED_SHOWS_MS);
  };
  return (
    <button type="button" class="copy" aria-label={`${words.copy}: ${name}`} onClick={copy}>
      <Icon name={isCopied ? "done" : "copy"} />
    </button>
  );
}

/** The catalog's pictures are on the web, the folder's on the bot, and staff's are for this conversation alone. */
function CardPicture({ chat, picture, alt }: { chat: Chat; picture: string; alt: string }): JSX.Element {
  if (picture.startsWith("/v3/")) return <Photo load={() => chat.photo(picture)} alt={alt} />;
  return <Picture src={picture.startsWith("/") ? server + picture : picture} alt={alt} />;
}

function Card({ chat, card }: { chat: Chat; card: ShownCard }): JSX.Element {
  const { kind, title, facts, link, qrImage, pictures = [] } = card;
  const shown = pictures.map((picture) => (
    <CardPicture key={picture} chat={chat} picture={picture} alt={title || (words.photo ?? "")} />
  ));
  if (kind === "photos") return <div class="album">{shown}</div>;
  const isCopyable = (value: string): boolean => kind === "transfer" && isSecureContext && /\d/.test(value);
  return (
    <article class={`card ${kind}`} aria-label={title}>
      {shown[0]}
      <h3>
        {!shown[0] && <Icon name={kind} />}
        {title}
      </h3>
      {qrImage && <img src={qrImage} alt={title} width="200" height="200" />}
      <dl>
        {facts.map((fact) => (
          <div key={fact.name}>
            <dt class={kind === "product" ? "unseen" : ""}>{fact.name}</dt>
            <dd>
              {fact.value}
              {isCopyable(fact.value) && <CopyButton {...fact} />}
            </dd>
          </div>
        ))}
      </dl>
      {/* A phone cannot scan its own screen, but banking apps read a saved picture. */}
      {qrImage && (
        <a href={qrImage} download="vietqr.png">
          {words.saveQr}
        </a>
      )}
      {link && (
        <a href={link.url} target="_blank" rel="noopener">
          {link.label}
        </a>
      )}
    </article>
  );
}

/** A row that scrolls. A mouse cannot swipe, so it gets a button. */
function Row({ children }: { children: JSX.Element[] }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const turn = (): void => {
    const { scrollLeft, scrollWidth, clientWidth } = row.current as HTMLElement;
    const isAtEnd = scrollLeft + clientWidth > scrollWidth - 2;
    row.current?.scrollTo({ left: isAtEnd ? 0 : scrollLeft + clientWidth * 0.8, behavior: "smooth" });
  };
  return (
    <div class="row">
      <div class="cards" ref={row}>
        {children}
      </div>
      {children.length > 2 && (
        <button type="button" class="round" aria-label={words.moreCards} onClick={turn}>
          <Icon name="next" />
        </button>
      )}
    </div>
  );
}

export function Cards({ chat, cards }: { chat: Chat; cards: ShownCard[] }): JSX.Element {
  const drawn = (isWanted: (card: ShownCard) => boolean): JSX.Element[] =>
    cards.filter(isWanted).map((card) => <Card key={card.title} chat={chat} card={card} />);
  const inRow = drawn(({ kind }) => kind !== "photos");
  return (
    <>
      {drawn(({ kind }) => kind === "photos")}
      {inRow.length > 0 && <Row>{inRow}</Row>}
    </>
  );
}
