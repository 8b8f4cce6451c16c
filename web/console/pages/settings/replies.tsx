import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { LONGEST_REPLY } from "../../../../src/domain/message.js";
import { LONGEST_TITLE, SAVED_REPLIES_TOPIC, type SavedReply } from "../../../../src/staff/inbox/wire.js";
import { newId, postPatiently } from "../../kit/api.js";
import { Labelled } from "../../kit/fields.js";
import { KeptValues, useKept } from "../../kit/kept.js";
import { Card, ErrorNotice, Form, Loaded } from "../../kit/parts.js";
import { Steady } from "../../kit/steady.js";
import { t as kit } from "../../kit/strings.js";
import { showToast } from "../../kit/toasts.js";
import { useAction, useGet } from "../../kit/use-api.js";
import { t } from "./strings.js";

/** The reply that is being written or edited. */
const written = new KeptValues<SavedReply>("saved-reply");
const FORM = "form";

export function RepliesTab(): JSX.Element {
  const replies = useGet<SavedReply[]>("saved-replies", {}, SAVED_REPLIES_TOPIC);
  const [saving, removing] = [useAction(t.errors), useAction()];
  const titleField = useRef<HTMLInputElement>(null);
  const form = useKept(written, FORM) ?? { id: newId(), title: "", text: "" };
  const isEdit = replies.data?.some(({ id }) => id === form.id);
  const save = (reply: SavedReply): Promise<void> => postPatiently("saved-replies/save", reply).then(replies.reload);

  async function remove(reply: SavedReply): Promise<void> {
    await postPatiently("saved-replies/remove", { id: reply.id });
    replies.reload();
    showToast({ text: t.replies.removed(reply.title), undo: () => save(reply) });
  }

  function edit(reply: SavedReply): void {
    written.put(FORM, reply);
    titleField.current?.focus();
  }

  const line = (reply: SavedReply): JSX.Element => (
    <li key={reply.id} class="row">
      <span class="grow">
        <b>{reply.title}</b>
        <span class="muted saved-text">{reply.text}</span>
      </span>
      <button type="button" class="button" onClick={() => edit(reply)}>
        {t.replies.edit}
      </button>
      <button type="button" class="button danger" onClick={() => removing.run(() => remove(reply))}>
        {t.remove}
      </button>
    </li>
  );

  return (
    <Card title={t.tabs.replies} hint={t.replies.hint}>
      <Form class="stack wide" action={saving} onSend={() => save(form).then(() => written.put(FORM))}>
        <Labelled label={t.replies.title}>
          <input
            ref={titleField}
            required
            maxLength={LONGEST_TITLE}
            value={form.title}
            onInput={({ currentTarget }) => written.put(FORM, { ...form, title: currentTarget.value })}
          />
        </Labelled>
        <Labelled label={t.replies.text}>
          <textarea
            required
            rows={3}
            maxLength={LONGEST_REPLY}
            value={form.text}
            onInput={({ currentTarget }) => written.put(FORM, { ...form, text: currentTarget.value })}
          />
        </Labelled>
        <div class="row">
          <button type="submit" class="button primary">
            {isEdit ? t.replies.save : t.replies.add}
          </button>
          {isEdit && (
            <button type="button" class="button" onClick={() => written.put(FORM)}>
              {kit.cancel}
            </button>
          )}
        </div>
      </Form>
      <ErrorNotice text={removing.problem} />
      <Loaded from={replies}>
        {(all) => (
          <Steady of={all.map(({ id }) => id).join()}>
            <ul class="lines">{all.map(line)}</ul>
          </Steady>
        )}
      </Loaded>
    </Card>
  );
}
