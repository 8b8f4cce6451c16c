import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SignedIn } from "../../../../src/staff/wire.js";
import { post, session } from "../../kit/api.js";
import { Labelled } from "../../kit/fields.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { switchLanguage } from "../../kit/language.js";
import { Card, ErrorNotice, Form } from "../../kit/parts.js";
import { useAction } from "../../kit/use-api.js";
import { NewPasswordField } from "../../shell/door.js";
import { t as shell } from "../../shell/strings.js";
import { t } from "./strings.js";

export function AccountTab(): JSX.Element {
  const [changing, leaving] = [useAction(t.errors), useAction()];
  const [isChanged, setChanged] = useState(false);
  const member = session.value?.member;

  async function change(fields: Record<string, string>): Promise<void> {
    setChanged(false);
    session.set(await post<SignedIn>("password", fields));
    setChanged(true);
  }
  // Loading the page afresh leaves nothing of the customers in it.
  const signOut = () => leaving.run(() => post("sign-out").then(() => location.replace("/console")));

  return (
    <>
      <Card title={member?.name ?? ""} hint={member && shell.roles[member.role]}>
        <div class="row">
          <button type="button" class="button" onClick={switchLanguage}>
            {shell.otherLanguage}
          </button>
          <button type="button" class="button" onClick={signOut}>
            <Icon path={ICONS.leave} />
            {shell.signOut}
          </button>
          <ErrorNotice text={leaving.problem} />
        </div>
      </Card>
      <Card title={t.changePassword} hint={t.changeHint}>
        <Form action={changing} onSend={change}>
          <Labelled label={t.current}>
            <input name="current" type="password" autocomplete="current-password" required />
          </Labelled>
          <NewPasswordField label={t.next} />
          <button type="submit" class="button primary">
            {t.changePassword}
          </button>
          {isChanged && (
            <p class="notice good" role="status">
              {t.changed}
            </p>
          )}
        </Form>
      </Card>
    </>
  );
}
