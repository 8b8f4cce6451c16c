import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type ConversationView, holderOf, isRequest, nameOf } from "../../../../src/staff/inbox/wire.js";
import { isOwner, post, session } from "../../kit/api.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { Problem } from "../../kit/parts.js";
import { useAction } from "../../kit/use-api.js";
import { t } from "./strings.js";

interface Props {
  view: ConversationView;
  reload(): void;
}

/** Unsent words outlast a look at another conversation, or a hold that lapses. */
const drafts = new Map<string, string>();
/** `randomUUID` is missing from a page served over plain HTTP. */
const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

function Composer({ view: { conversation, longestReply }, reload }: Props): JSX.Element {
  const [text, setText] = useState(drafts.get(conversation) ?? "");
  // Sending the same words again after a failure keeps their id, so the customer gets them once.
  const id = useRef(newId());
  const action = useAction(t.errors);

  function write(words: string): void {
    id.current = newId();
    drafts.set(conversation, words);
    setText(words);
  }

  function send(event: Event): void {
    event.preventDefault();
    if (action.isBusy || !text.trim()) return;
    void action.run(async () => {
      await post("conversation/reply", { conversation, id: id.current, text }).finally(reload);
      // They may have gone on typing meanwhile.
      const draft = drafts.get(conversation) ?? "";
      write(draft.startsWith(text) ? draft.slice(text.length) : draft);
    });
  }

  /** A phone's keyboard has no Shift+Enter, so there Enter is a new line. */
  function sendOnEnter(event: KeyboardEvent): void {
    const isPlainEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (isPlainEnter && matchMedia("(pointer: fine)").matches) send(event);
  }

  return (
    <form class="composer row" onSubmit={send}>
      <Problem text={action.problem} />
      <textarea
        class="grow"
        rows={2}
        maxLength={longestReply}
        placeholder={t.write}
        aria-label={t.write}
        value={text}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onKeyDown={sendOnEnter}
      />
      <button type="submit" class="button primary" aria-label={t.send} disabled={action.isBusy || !text.trim()}>
        <Icon path={ICONS.send} />
      </button>
    </form>
  );
}

/** Who has the conversation, and what the reader can do about it. */
export function Controls({ view, reload, back }: Props & { back: string }): JSX.Element {
  const { conversation, holder, tickets, isReachable } = view;
  const action = useAction(t.errors);
  const isMine = holder === holderOf(session.value?.member.name ?? "");
  const isCalled = !tickets.every(isRequest);

  async function act(deed: string): Promise<void> {
    await post(`conversation/${deed}`, { conversation }).finally(reload);
    if (deed === "close") location.assign(back);
  }
  const button = (deed: string, label: string, look = ""): JSX.Element => (
    <button type="button" class={`button ${look}`} disabled={action.isBusy} onClick={() => action.run(() => act(deed))}>
      {label}
    </button>
  );

  const othersHold = holder && t.heldBy(nameOf(holder));
  return (
    <footer class="controls" data-mine={isMine}>
      <Problem text={action.problem} />
      {!isReachable && <p class="notice warn">{t.unreachable}</p>}
      {tickets.some(({ isShared }) => isShared) && <p class="notice warn">{t.shared}</p>}
      <div class="row">
        <p class="grow muted">{isMine ? t.yours : (othersHold ?? t.botAnswers)}</p>
        {isMine && button("release", t.release)}
        {isMine && button("close", t.handBack)}
        {holder && !isMine && isOwner() && button("release", t.takeAway)}
        {!holder && isCalled && button("close", t.close)}
        {!holder && isReachable && button("take", t.take, "primary")}
      </div>
      {isMine && isReachable && <Composer view={view} reload={reload} />}
    </footer>
  );
}
