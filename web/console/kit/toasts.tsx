import type { JSX } from "preact";
import { explain, session } from "./api.js";
import { ICONS, Icon } from "./icon.js";
import { Signal, useSignal } from "./signal.js";
import { t } from "./strings.js";

/** News of something that the reader did, wherever they are by now. */
export interface Toast {
  text: string;
  about?: { label: string; href: string };
  /** It stays until it is dismissed. */
  isProblem?: boolean;
  undo?(): Promise<unknown>;
  undoLabel?: string;
}

const SHOWN_MS = 10_000;
const MOST_PROBLEMS = 3;

const toasts = new Signal<Toast[]>([]);
session.listen(() => toasts.set([]));

const dismiss = (toast: Toast): void => toasts.set(toasts.value.filter((each) => each !== toast));

/** It takes the place of the last one, unless that was a problem. So there is only ever one thing to undo. */
export function showToast(toast: Toast): void {
  toasts.set([...toasts.value.filter(({ isProblem }) => isProblem).slice(-MOST_PROBLEMS), toast]);
  if (!toast.isProblem) setTimeout(dismiss, SHOWN_MS, toast);
}

function undo(toast: Toast): void {
  dismiss(toast);
  toast.undo?.().catch((error) => showToast({ ...toast, text: explain(error), isProblem: true }));
}

export function Toasts(): JSX.Element {
  return (
    <div class="toasts" role="status">
      {useSignal(toasts).map((toast, at) => (
        <p key={at} class={`toast ${toast.isProblem ? "bad" : ""}`}>
          <span class="grow">
            {toast.about && <a href={toast.about.href}>{toast.about.label}</a>}
            {toast.about && ": "}
            {toast.text}
          </span>
          {toast.undo && (
            <button type="button" onClick={() => undo(toast)}>
              {toast.undoLabel ?? t.undo}
            </button>
          )}
          <button type="button" aria-label={t.dismiss} onClick={() => dismiss(toast)}>
            <Icon path={ICONS.cross} />
          </button>
        </p>
      ))}
    </div>
  );
}
