import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ConversationView, isRequest, nameOf } from "../../../../src/staff/inbox/wire.js";
import { isOwner, postPatiently } from "../../kit/api.js";
import { useKept } from "../../kit/kept.js";
import { hasKeyboard, useKeys } from "../../kit/keys.js";
import { ErrorNotice } from "../../kit/parts.js";
import { Steady, useSteady } from "../../kit/steady.js";
import { showToast } from "../../kit/toasts.js";
import { useAction } from "../../kit/use-api.js";
import { aboutOf, isMine } from "./customer.js";
import { PassDialog } from "./pass.js";
import { inbox, moveOnFrom } from "./queue.js";
import { t } from "./strings.js";
import { Composer, sendUnsent } from "./writing/composer.js";
import { allSent, lettersTo, outbox } from "./writing/outbox.js";
import { DraftReviewer } from "./writing/review.js";
import { unsent } from "./writing/unsent.js";

/** How many of the customer's messages have been answered, by replies that are still on their way too. */
function answeredIn({ conversation, heard, unanswered }: ConversationView): number {
  const replies = lettersTo(conversation).filter(({ content }) => content.kind !== "note");
  return Math.max(heard - unanswered, ...replies.map((letter) => letter.heard));
}

/** What closing the conversation now would leave undone. */
function cautionOn(view: ConversationView): string | undefined {
  if (view.gathered.cart?.stage === "agreed") return t.cartUnplaced;
  return answeredIn(view) < view.heard ? t.lastUnanswered : undefined;
}

/** The server refuses if the customer has sent more than `seen` messages. */
async function close(view: ConversationView, seen: number): Promise<void> {
  const { conversation, tickets } = view;
  const about = aboutOf(view);
  await allSent(conversation);
  await postPatiently("conversation/close", { conversation, seen });
  const calls = tickets.filter((ticket) => !isRequest(ticket)).map(({ id }) => id);
  const undo = (): Promise<void> =>
    postPatiently("conversation/reopen", { conversation, calls }).then(() => location.assign(about.href));
  showToast({ text: t.closed, about, undo });
  inbox.value.reload();
  moveOnFrom(conversation);
}

/** Who has the conversation, and what the reader can do about it. */
export function Controls({ view, reload }: { view: ConversationView; reload(): void }): JSX.Element {
  const { conversation, holder, tickets, isReachable, heard } = view;
  const action = useAction(t.errors, aboutOf(view));
  const field = useRef<HTMLTextAreaElement>(null);
  const [isPassing, setPassing] = useState(false);
  /** The count of messages at which the reader was told what closing would leave undone. */
  const [warnedAt, setWarnedAt] = useState<number>();
  // The review's one-key shortcuts must not take over from someone who is in the middle of a sentence.
  const isWriting = Boolean(useKept(unsent, conversation)?.text);
  const isSending = useKept(outbox, conversation)?.some(({ content }) => content.kind !== "note");
  const hasDrafts = view.drafts.length > 0;
  const draft = isWriting || isSending ? undefined : view.drafts[0];
  const isOwn = isMine(view);
  const isWarned = warnedAt === heard && cautionOn(view) !== undefined;
  const canTake = !holder && isReachable;
  const canClose = isOwn || (!holder && !hasDrafts && !tickets.every(isRequest));
  const standing = `${holder} ${canClose} ${isWarned}`;
  const isSteady = useSteady(standing);

  useLayoutEffect(() => {
    if (hasKeyboard() && !document.activeElement?.matches("input")) field.current?.focus();
  }, [Boolean(draft)]);

  const act = (work: () => Promise<unknown>): Promise<void> => action.run(() => work().finally(reload));
  const release = (): unknown =>
    act(() => allSent(conversation).then(() => postPatiently("conversation/release", { conversation })));
  function take(): void {
    field.current?.focus();
    void act(() => postPatiently("conversation/take", { conversation }));
  }
  function finish(): void {
    if (cautionOn(view) && !isWarned) setWarnedAt(heard);
    else void act(() => close(view, heard));
  }
  useKeys({ "Ctrl+Enter": () => isSteady && canClose && sendUnsent(view) && finish() });

  const button = (label: string, onPress: () => unknown, look = ""): JSX.Element => (
    <button key={label} type="button" class={`button ${look}`} disabled={action.isBusy} onClick={onPress}>
      {label}
    </button>
  );
  const closing = isWarned ? t.closeAnyway : isOwn ? t.handBack : t.close;
  return (
    <footer class="controls" data-mine={isOwn}>
      <ErrorNotice text={action.problem} />
      {isWarned && (
        <p class="notice warn" role="alert">
          {cautionOn(view)}
        </p>
      )}
      {hasDrafts && isWriting && <p class="notice info">{t.draftsBehindBox}</p>}
      {!isReachable && <p class="notice warn">{t.unreachable}</p>}
      {tickets.some(({ isShared }) => isShared) && <p class="notice warn">{t.shared}</p>}
      {draft ? (
        <DraftReviewer key={draft.id} view={view} draft={draft} reload={reload} onTake={take} />
      ) : (
        <>
          <div class="row decisions">
            <p class="grow muted">{isOwn ? t.yours : holder ? t.heldBy(nameOf(holder)) : t.botAnswers}</p>
            <Steady of={standing}>
              {isOwn && button(t.pass.open, () => setPassing(true))}
              {isOwn && button(t.release, release)}
              {holder && !isOwn && isOwner() && button(t.takeAway, release)}
              {canClose && button(closing, finish)}
            </Steady>
            {canTake && button(t.take, take, "primary")}
          </div>
          <Composer view={view} field={field} onEnter={() => canTake && take()} />
        </>
      )}
      {isPassing && <PassDialog view={view} onClose={() => setPassing(false)} />}
    </footer>
  );
}
