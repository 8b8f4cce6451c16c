import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LONGEST_NAME, PASSWORD_LENGTH, type SignedIn } from "../../../src/staff/wire.js";
import { explain, post, session } from "../kit/api.js";
import { Labelled } from "../kit/fields.js";
import { ICONS, Icon } from "../kit/icon.js";
import { switchLanguage } from "../kit/language.js";
import { ErrorNotice, Form } from "../kit/parts.js";
import { linkTo } from "../kit/route.js";
import { useAction } from "../kit/use-api.js";
import { t } from "./strings.js";

function Door({ title, hint, children }: { title: string; hint: string; children: ComponentChildren }): JSX.Element {
  return (
    <main class="door">
      <p class="brand">
        <Icon path={ICONS.headset} />
        <b>Tổng Đài</b>
      </p>
      <div class="card stack">
        <header>
          <h1>{title}</h1>
          <p class="muted">{hint}</p>
        </header>
        {children}
      </div>
      <button type="button" class="muted" onClick={switchLanguage}>
        {t.otherLanguage}
      </button>
    </main>
  );
}

function NameField({ fixed }: { fixed?: string }): JSX.Element {
  return (
    <Labelled label={t.name}>
      <input
        name="name"
        autocomplete="username"
        required
        maxLength={LONGEST_NAME}
        defaultValue={fixed}
        readOnly={!!fixed}
      />
    </Labelled>
  );
}

export function NewPasswordField({ label }: { label: string }): JSX.Element {
  const { least, most } = PASSWORD_LENGTH;
  return (
    <Labelled label={label}>
      <input name="password" type="password" autocomplete="new-password" required minLength={least} maxLength={most} />
      <small class="muted">{t.passwordHint}</small>
    </Labelled>
  );
}

export function SignIn(): JSX.Element {
  const action = useAction(t.errors);
  return (
    <Door title={t.signIn} hint={t.signInHint}>
      <Form action={action} onSend={async (fields) => session.set(await post<SignedIn>("sign-in", fields))}>
        <NameField />
        <Labelled label={t.password}>
          <input name="password" type="password" autocomplete="current-password" required />
        </Labelled>
        <button type="submit" class="button primary">
          {t.signIn}
        </button>
      </Form>
      <p class="muted small">
        {t.lost} <code>npx tongdai staff</code>
      </p>
    </Door>
  );
}

/** Where a one-time link leads. */
export function Join({ token }: { token: string }): JSX.Element | null {
  const action = useAction(t.errors);
  const [link, setLink] = useState<{ name?: string; problem?: string }>();
  useEffect(() => {
    post<{ name?: string }>("link", { token }).then(setLink, (error) => setLink({ problem: explain(error, t.errors) }));
  }, [token]);

  async function join(fields: Record<string, string>): Promise<void> {
    session.set(await post<SignedIn>("join", { ...fields, token }));
    // The first owner has a shop to set up.
    location.replace(link?.name ? linkTo() : linkTo("shop"));
  }

  if (!link) return null;
  if (link.problem) {
    return (
      <Door title={t.welcome} hint={t.signInHint}>
        <ErrorNotice text={link.problem} />
        <a class="button" href={linkTo()}>
          {t.signIn}
        </a>
      </Door>
    );
  }
  return (
    <Door title={t.welcome} hint={link.name ? t.joinHint : t.firstHint}>
      <Form action={action} onSend={join}>
        <NameField fixed={link.name} />
        <NewPasswordField label={t.password} />
        <button type="submit" class="button primary">
          {t.join}
        </button>
      </Form>
    </Door>
  );
}
