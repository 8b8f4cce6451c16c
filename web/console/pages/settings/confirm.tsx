import type { ComponentChildren, JSX } from "preact";
import { Dialog, Form } from "../../kit/parts.js";
import { t as kit } from "../../kit/strings.js";
import { useAction } from "../../kit/use-api.js";
import { t } from "./strings.js";

interface ConfirmProps {
  title: string;
  /** The button that does it. */
  label: string;
  onConfirm(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, label, onConfirm, onClose, children }: ConfirmProps): JSX.Element {
  const action = useAction(t.errors);
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Form class="row" action={action} onSend={() => onConfirm().then(onClose)}>
        <button type="button" class="button" onClick={onClose}>
          {kit.cancel}
        </button>
        <button type="submit" class="button danger">
          {label}
        </button>
      </Form>
    </Dialog>
  );
}
