import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShownCard } from "../../src/channels/activities/shapes.js";
import { Icon } from "./icon.js";
import { words } from "./page.js";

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

function Card({ kind, title, facts, link, qrImage }: ShownCard): JSX.Element {
  const isCopyable = (value: string): boolean => kind === "transfer" && isSecureContext && /\d/.test(value);
  return (
    <article class={`card ${kind}`} aria-label={title}>
      <h3>
        <Icon name={kind} />
        {title}
      </h3>
      {qrImage && <img src={qrImage} alt={title} width="200" height="200" />}
      <dl>
        {facts.map((fact) => (
          <div key={fact.name}>
            <dt>{fact.name}</dt>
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

export function Cards({ cards }: { cards: ShownCard[] }): JSX.Element {
  return (
    <div class="cards">
      {cards.map((card) => (
        <Card key={card.title} {...card} />
      ))}
    </div>
  );
}
