import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LONGEST_NAME, type TeamMember } from "../../../../src/staff/wire.js";
import { post, session } from "../../kit/api.js";
import { Labelled } from "../../kit/fields.js";
import { Card, Dialog, ErrorNotice, Form, Loaded } from "../../kit/parts.js";
import { useAction, useGet } from "../../kit/use-api.js";
import { t as shell } from "../../shell/strings.js";
import { Confirm } from "./confirm.js";
import { t } from "./strings.js";

export function TeamTab(): JSX.Element {
  const team = useGet<TeamMember[]>("team");
  const [adding, linking] = [useAction({ ...shell.errors, ...t.errors }), useAction()];
  const [made, setMade] = useState<{ name: string; link: string }>();
  const [leaver, setLeaver] = useState<string>();

  async function makeLink(path: string, fields: Record<string, string>): Promise<void> {
    const { link } = await post<{ link: string }>(path, fields);
    setMade({ name: fields.name ?? "", link: location.origin + link });
    team.reload();
  }

  const line = ({ name, role, hasJoined }: TeamMember): JSX.Element => (
    <li key={name} class="row">
      <span class="row grow">
        <b>{name}</b>
        <span class={`tag ${role === "owner" ? "good" : ""}`}>{shell.roles[role]}</span>
        {!hasJoined && <span class="tag warn">{t.invited}</span>}
      </span>
      {name !== session.value?.member.name && (
        <span class="row">
          <button type="button" class="button" onClick={() => linking.run(() => makeLink("team/link", { name }))}>
            {t.newLink}
          </button>
          <button type="button" class="button danger" onClick={() => setLeaver(name)}>
            {t.remove}
          </button>
        </span>
      )}
    </li>
  );

  return (
    <>
      <Card title={t.tabs.team} hint={t.teamHint}>
        <Loaded from={team}>{(members) => <ul class="lines">{members.map(line)}</ul>}</Loaded>
        <ErrorNotice text={linking.problem} />
      </Card>
      <Card title={t.add} hint={t.addHint}>
        <Form class="row" action={adding} onSend={(fields) => makeLink("team/add", fields)}>
          <Labelled label={shell.name} class="grow">
            <input name="name" required maxLength={LONGEST_NAME} autocomplete="off" />
          </Labelled>
          <Labelled label={t.role}>
            <select name="role">
              <option value="staff">{shell.roles.staff}</option>
              <option value="owner">{shell.roles.owner}</option>
            </select>
          </Labelled>
          <button type="submit" class="button primary">
            {t.add}
          </button>
        </Form>
      </Card>
      {made && (
        <Dialog title={t.linkFor(made.name)} onClose={() => setMade(undefined)}>
          <input
            readOnly
            aria-label={t.newLink}
            value={made.link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <p class="muted">{t.linkHint}</p>
        </Dialog>
      )}
      {leaver && (
        <Confirm
          title={t.removing(leaver)}
          label={t.remove}
          onConfirm={() => post("team/remove", { name: leaver }).then(team.reload)}
          onClose={() => setLeaver(undefined)}
        >
          <p>{t.removeHint}</p>
        </Confirm>
      )}
    </>
  );
}
