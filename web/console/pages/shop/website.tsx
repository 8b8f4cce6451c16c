import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { AddressesView, Checklist } from "../../../../src/staff/setup/wire.js";
import { ErrorNotice } from "../../kit/parts.js";
import { useAction } from "../../kit/use-api.js";
import { change } from "./api.js";
import { t } from "./strings/channels.js";
import { errors } from "./strings/errors.js";

/** The bot's address is never typed: this page came by it, which shows that it is spelt right and leads to the bot. */
const HERE =
  location.protocol === "https:" && !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)
    ? location.origin
    : undefined;

function Copyable({ text }: { text: string }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const code = useRef<HTMLElement>(null);
  async function copy(): Promise<void> {
    // A page that came by plain HTTP has no clipboard, and there the text is left selected.
    if (code.current) getSelection()?.selectAllChildren(code.current);
    await navigator.clipboard?.writeText(text).then(
      () => setCopied(true),
      () => undefined,
    );
  }
  return (
    <div class="copyable">
      <code ref={code}>{text}</code>
      <button type="button" class="button" onClick={copy}>
        {isCopied ? t.copied : t.copy}
      </button>
    </div>
  );
}

function Sites({ sites, fixed }: AddressesView): JSX.Element {
  const action = useAction(errors);
  const [typed, setTyped] = useState<string>();
  const text = typed ?? sites.join(", ");
  function save(event: SubmitEvent): void {
    event.preventDefault();
    void action.run(() =>
      change("addresses", { sites: text.match(/[^\s,;]+/g) ?? [] }).then(() => setTyped(undefined)),
    );
  }
  if (fixed.sites) return <p>{t.setOnServer(text, "WEB_CHAT_ORIGINS")}</p>;
  return (
    <form class="stack" onSubmit={save} aria-busy={action.isBusy}>
      <div class="row">
        <input
          class="grow"
          aria-label={t.sites}
          value={text}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          placeholder="example.com"
          inputMode="url"
          autocapitalize="off"
          autocomplete="off"
        />
        <button type="submit" class="button primary" disabled={typed === undefined}>
          {t.save}
        </button>
      </div>
      <small class="muted">{t.sitesHint}</small>
      <ErrorNotice text={action.problem} />
    </form>
  );
}

function BotAddress({ publicUrl, fixed }: AddressesView): JSX.Element {
  const action = useAction(errors);
  const line = (shown: string, label: string, saved: string | null): JSX.Element => (
    <p class="row">
      <span class="grow wide">{shown}</span>
      <button type="button" class="button" onClick={() => action.run(() => change("addresses", { publicUrl: saved }))}>
        {label}
      </button>
    </p>
  );
  if (publicUrl && fixed.publicUrl) return <p>{t.setOnServer(publicUrl, "PUBLIC_URL")}</p>;
  return (
    <>
      {publicUrl && line(publicUrl, t.forget, null)}
      {!publicUrl && <p class={HERE ? "muted" : "notice warn"}>{HERE ? t.isItHere : t.needsAddress}</p>}
      {HERE && HERE !== publicUrl && line(HERE, t.use, HERE)}
      <ErrorNotice text={action.problem} />
    </>
  );
}

/** The three steps that put the widget on the shop's own site. */
export function Website({ channels: { web }, addresses }: Checklist): JSX.Element {
  const address = addresses.publicUrl ?? HERE;
  return (
    <div class="stack beneath">
      <h3>1. {t.sites}</h3>
      <Sites {...addresses} />
      <h3>2. {t.botAddress}</h3>
      <BotAddress {...addresses} />
      <h3>3. {t.paste}</h3>
      <Copyable key={address} text={`<script src="${address ?? location.origin}/widget.js" async></script>`} />
      <small class="muted">{address ? t.pasteHint : t.onlyHere}</small>
      {web !== "off" && (
        <a href="/demo" target="_blank" rel="noreferrer">
          {t.seeWidget}
        </a>
      )}
    </div>
  );
}
