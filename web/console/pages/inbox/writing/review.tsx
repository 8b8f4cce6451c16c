import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { AWAITS_REVIEW } from "../../../../../src/domain/ticket.js";
import { type ConversationView, type DraftView, isRequest } from "../../../../../src/staff/inbox/wire.js";
import { postPatiently } from "../../../kit/api.js";
import { KeptValues, useKept } from "../../../kit/kept.js";
import { hasKeyboard, useKeys } from "../../../kit/keys.js";
import { ErrorNotice } from "../../../kit/parts.js";
import { Steady, useSteady } from "../../../kit/steady.js";
import { showToast } from "../../../kit/toasts.js";
import { useAction } from "../../../kit/use-api.js";
import { aboutOf } from "../customer.js";
import { moveOnFrom } from "../queue.js";
import { t } from "../strings.js";
import { fits, ReplyBox } from "./box.js";

interface ReviewProps {
  view: ConversationView;
  draft: DraftView;
  reload(): void;
  onTake(): void;
}

/** The reader's rewordings, by their drafts' ids. */
const edits = new KeptValues<string>("edits");

/** Send, edit or discard the bot's oldest draft, each with one key. */
export function DraftReviewer({ view, draft: { id, reply, isReadBack }, reload, onTake }: ReviewProps): JSX.Element {
  const { conversation, drafts, tickets } = view;
  const action = useAction(t.errors, aboutOf(view));
  const edit = useKept(edits, id);
  const isEditing = edit !== undefined;
  const text = edit ?? reply.text;
  const longest = Math.max(view.longestReply, reply.text.length);
  const isSendable = text.trim() !== "" && fits(text, longest);
  const isSteady = useSteady(id);
  const [panel, field] = [useRef<HTMLDivElement>(null), useRef<HTMLTextAreaElement>(null)];

  useLayoutEffect(() => {
    if (hasKeyboard() && !document.activeElement?.matches("input")) (field.current ?? panel.current)?.focus();
    field.current?.setSelectionRange(text.length, text.length);
  }, [isEditing]);

  // What one key will send must be in sight.
  useEffect(() => void document.querySelector('[data-state="to-review"]')?.scrollIntoView({ block: "nearest" }), []);

  const settle = (decision: "send" | "discard") => (): unknown =>
    isSteady &&
    (decision === "discard" || isSendable) &&
    action.run(async () => {
      await postPatiently(`conversation/draft/${decision}`, { conversation, draft: id, text }).finally(reload);
      edits.put(id);
      if (drafts.length > 1) return;
      // Someone whose answer was discarded still waits for one, and someone who has called for staff, for a person.
      const isCalled = tickets.some((ticket) => ticket.reason !== AWAITS_REVIEW && !isRequest(ticket));
      if (decision === "discard") showToast({ text: t.review.discarded, about: aboutOf(view) });
      else if (!isCalled) moveOnFrom(conversation);
    });
  const startEditing = (): void => edits.put(id, text);
  useKeys({ Enter: settle("send"), e: startEditing, x: settle("discard") });

  function press(key: string): boolean {
    if (key === "Enter") settle("send")();
    if (key === "Escape") edits.put(id);
    return key === "Enter" || key === "Escape";
  }

  const button = (label: string, key: string, onPress: () => unknown, look = ""): JSX.Element => (
    <button type="button" class={`button ${look}`} aria-label={label} disabled={action.isBusy} onClick={onPress}>
      {label} {key && <kbd>{key}</kbd>}
    </button>
  );
  return (
    <div class="composer review" ref={panel} tabIndex={-1}>
      <p class="muted small">
        <b>{t.review.waiting(drafts.length)}</b> {isReadBack && t.review.readBack}
      </p>
      {isEditing && (
        <ReplyBox
          field={field}
          label={t.review.box}
          text={text}
          longest={longest}
          onWrite={(to) => edits.put(id, to)}
          onKey={press}
        />
      )}
      <ErrorNotice text={action.problem} />
      <div class="row decisions">
        <Steady of={id}>
          {button(t.review.takeOver, "", onTake)}
          {isEditing
            ? button(t.review.keep, "Esc", () => edits.put(id))
            : button(t.review.discard, "X", settle("discard"))}
          {!isEditing && button(t.review.edit, "E", startEditing)}
          {button(t.send, "Enter", settle("send"), "primary")}
        </Steady>
      </div>
    </div>
  );
}
