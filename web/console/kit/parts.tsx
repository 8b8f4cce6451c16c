import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { explain } from "./api.js";
import { ICONS, Icon, IconButton } from "./icon.js";
import { t } from "./strings.js";
import type { AsyncAction, Loading } from "./use-api.js";

interface Titled {
  title: string;
  children?: ComponentChildren;
}

/** A scrolling page under a heading. `tools` sit beside the heading. */
export function PageLayout({ title, tools, children }: Titled & { tools?: ComponentChildren }): JSX.Element {
  return (
    <div class="sheet">
      <header class="row">
        <h1 class="grow">{title}</h1>
        {tools}
      </header>
      {children}
    </div>
  );
}

export function Card({ title, hint, children }: Titled & { hint?: string }): JSX.Element {
  return (
    <section class="card stack">
      <header>
        <h2>{title}</h2>
        {hint && <p class="muted">{hint}</p>}
      </header>
      {children}
    </section>
  );
}

export function Empty({ icon, title, children }: Titled & { icon: string }): JSX.Element {
  return (
    <div class="empty">
      <Icon path={icon} />
      <h2>{title}</h2>
      <p class="muted">{children}</p>
    </div>
  );
}

export interface Tab {
  href: string;
  label: string;
  isCurrent: boolean;
  count?: number;
}

export function Tabs({ tabs }: { tabs: Tab[] }): JSX.Element {
  return (
    <nav class="tabs">
      {tabs.map(({ href, label, isCurrent, count }) => (
        <a key={href} href={href} aria-current={isCurrent}>
          {label}
          {count ? <span class="count">{count}</span> : null}
        </a>
      ))}
    </nav>
  );
}

export function ErrorNotice({ text }: { text?: string }): JSX.Element | null {
  return text ? (
    <p class="notice bad" role="alert">
      {text}
    </p>
  ) : null;
}

/** Shows what `useGet` has read, or that it is on its way, or why it is not. */
export function Loaded<Data>(props: { from: Loading<Data>; children(data: Data): ComponentChildren }): JSX.Element {
  const { data, error, reload } = props.from;
  if (data !== undefined) return <>{props.children(data)}</>;
  if (!error) return <p class="empty muted loading">{t.loading}</p>;
  return (
    <div class="empty">
      <ErrorNotice text={explain(error)} />
      <button type="button" class="button" onClick={reload}>
        {t.retry}
      </button>
    </div>
  );
}

interface FormProps {
  action: AsyncAction;
  class?: string;
  /** Is given the fields by name. The form is cleared if it succeeds. */
  onSend(fields: Record<string, string>): Promise<unknown>;
  children: ComponentChildren;
}

export function Form({ action, onSend, children, class: layout = "stack" }: FormProps): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const fields = Object.fromEntries(new FormData(form)) as Record<string, string>;
    if (!action.isBusy) void action.run(() => onSend(fields).then(() => form.reset()));
  }
  return (
    <form class={layout} onSubmit={submit} aria-busy={action.isBusy}>
      {children}
      <ErrorNotice text={action.problem} />
    </form>
  );
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Titled & { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClose}>
      <div class="stack">
        <header class="row">
          <h2 class="grow">{title}</h2>
          <IconButton icon={ICONS.cross} label={t.close} onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
