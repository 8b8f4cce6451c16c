import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { CHANNELS, type ChannelState, type Checklist } from "../../../../src/staff/setup/wire.js";
import { Card } from "../../kit/parts.js";
import { type Item, ItemRow } from "./item.js";
import { t } from "./strings/checklist.js";

const STATES: Record<ChannelState, Item["state"]> = {
  off: "optional",
  local: "needed",
  quiet: "done",
  working: "done",
  failing: "needed",
};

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

function Website({ channels: { web }, publicUrl, sites }: Checklist): JSX.Element {
  const isClosed = web === "local" || web === "off";
  return (
    <div class="stack beneath">
      {isClosed && (
        <>
          <p>{t.goPublic}</p>
          <Copyable
            text={`PUBLIC_URL=${publicUrl ?? "https://chat.example.com"}\nWEB_CHAT_ORIGINS=https://example.com`}
          />
        </>
      )}
      <p>{isClosed ? t.pasteLater : t.paste(sites)}</p>
      <Copyable text={`<script src="${publicUrl ?? location.origin}/widget.js" async></script>`} />
      {web !== "off" && (
        <a href="/demo" target="_blank" rel="noreferrer">
          {t.seeWidget}
        </a>
      )}
    </div>
  );
}

export function Channels(list: Checklist): JSX.Element {
  return (
    <Card title={t.channels} hint={t.channelsHint}>
      <ul class="lines">
        {CHANNELS.map((name) => {
          const state = list.channels[name];
          const note = state === "off" ? t.toConnect[name] : t.channelStates[state];
          return (
            <ItemRow key={name} title={t.channelNames[name]} note={note} state={STATES[state]}>
              {name === "web" && <Website {...list} />}
            </ItemRow>
          );
        })}
      </ul>
    </Card>
  );
}
