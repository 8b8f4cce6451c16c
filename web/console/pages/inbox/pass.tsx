import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ConversationView, LONGEST_REASON } from "../../../../src/staff/inbox/wire.js";
import { newId, postPatiently, session } from "../../kit/api.js";
import { Labelled } from "../../kit/fields.js";
import { Dialog, Form, Loaded } from "../../kit/parts.js";
import { showToast } from "../../kit/toasts.js";
import { useAction, useGet } from "../../kit/use-api.js";
import { aboutOf } from "./customer.js";
import { moveOnFrom } from "./queue.js";
import { t } from "./strings.js";
import { allSent } from "./writing/outbox.js";

/** Passes the reader's conversation to a colleague, with a note for them. */
export function PassDialog({ view, onClose }: { view: ConversationView; onClose(): void }): JSX.Element {
  const { conversation } = view;
  const colleagues = useGet<string[]>("colleagues");
  const action = useAction(t.errors, aboutOf(view));
  const [id] = useState(newId);

  async function pass({ to = "", note }: Record<string, string>): Promise<void> {
    await allSent(conversation);
    await postPatiently("conversation/pass", { conversation, id, to, note });
    showToast({ text: t.pass.done(to), about: aboutOf(view) });
    onClose();
    moveOnFrom(conversation);
  }

  const form = (others: string[]): JSX.Element => (
    <Form action={action} onSend={pass}>
      <Labelled label={t.pass.to}>
        <select name="to">
          {others.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Labelled>
      <Labelled label={t.pass.note}>
        <textarea name="note" rows={2} maxLength={LONGEST_REASON} />
      </Labelled>
      <button type="submit" class="button primary">
        {t.pass.open}
      </button>
    </Form>
  );
  return (
    <Dialog title={t.pass.title} onClose={onClose}>
      <Loaded from={colleagues}>
        {(all) => {
          const others = all.filter((name) => name !== session.value?.member.name);
          return others.length > 0 ? form(others) : <p class="notice">{t.pass.nobody}</p>;
        }}
      </Loaded>
    </Dialog>
  );
}
