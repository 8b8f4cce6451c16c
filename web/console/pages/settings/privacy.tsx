import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sum } from "../../../../src/domain/lists.js";
import type { FoundCustomer } from "../../../../src/staff/inbox/wire.js";
import { post } from "../../kit/api.js";
import { formatMoment } from "../../kit/format.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { forgetAllOf } from "../../kit/kept.js";
import { Card, ErrorNotice, Loaded } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { useAction, useGet } from "../../kit/use-api.js";
import { channelNameOf, titleOf } from "../inbox/customer.js";
import { Confirm } from "./confirm.js";
import { t } from "./strings.js";

function save(name: string, content: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(content, null, 2)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

/** Of several, none is chosen at first: they may be different people's. */
function Choice({ found, onErased }: { found: FoundCustomer[]; onErased(): void }): JSX.Element {
  const [chosen, setChosen] = useState(found.length === 1 ? found : []);
  const [isAsking, setAsking] = useState(false);
  const exporting = useAction();
  const conversations = chosen.map(({ conversation }) => conversation);
  const open = sum(chosen.map(({ openTickets }) => openTickets));
  const toggle = (one: FoundCustomer): void =>
    setChosen(found.filter((each) => chosen.includes(each) !== (each === one)));
  const download = async (): Promise<void> => save("customer.json", await post("customer/export", { conversations }));
  async function erase(): Promise<void> {
    await post("customer/erase", { conversations });
    forgetAllOf(conversations);
    onErased();
  }
  return (
    <>
      <ul class="lines">
        {found.map((each) => (
          <li key={each.conversation} class="row">
            <label class="choice grow">
              <input type="checkbox" checked={chosen.includes(each)} onChange={() => toggle(each)} />
              <span>
                <b>{titleOf(each)}</b> · {channelNameOf(each.conversation)} · {formatMoment(each.at)}
              </span>
              <span class="muted clipped">{each.said}</span>
            </label>
            {each.openTickets > 0 && <span class="tag warn">{t.openTickets(each.openTickets)}</span>}
            <a href={linkTo("inbox", "all", each.conversation)} target="conversation">
              {t.view}
            </a>
          </li>
        ))}
      </ul>
      <div class="row">
        <button type="button" class="button" disabled={chosen.length === 0} onClick={() => exporting.run(download)}>
          <Icon path={ICONS.download} />
          {t.export}
        </button>
        <button type="button" class="button danger" disabled={chosen.length === 0} onClick={() => setAsking(true)}>
          {t.erase}
        </button>
        <ErrorNotice text={exporting.problem} />
      </div>
      {isAsking && (
        <Confirm title={t.erasing(chosen.length)} label={t.erase} onConfirm={erase} onClose={() => setAsking(false)}>
          <p>{t.eraseHint}</p>
          {open > 0 && <p class="notice warn">{t.eraseOpen(open)}</p>}
        </Confirm>
      )}
    </>
  );
}

function Results({ find, onErased }: { find: string; onErased(): void }): JSX.Element {
  return (
    <Loaded from={useGet<FoundCustomer[]>("customer/find", { find })}>
      {(found) => (found.length > 0 ? <Choice found={found} onErased={onErased} /> : <p class="notice">{t.nothing}</p>)}
    </Loaded>
  );
}

export function PrivacyTab({ first = "" }: { first?: string }): JSX.Element {
  const [{ find, isErased }, setState] = useState({ find: first, isErased: false });
  function search(event: SubmitEvent): void {
    event.preventDefault();
    setState({
      find: String(new FormData(event.currentTarget as HTMLFormElement).get("find")).trim(),
      isErased: false,
    });
  }
  return (
    <Card title={t.findCustomer} hint={t.findHint}>
      <form class="row" onSubmit={search}>
        <input
          class="grow"
          name="find"
          type="search"
          required
          defaultValue={first}
          placeholder={t.findBy}
          aria-label={t.findBy}
        />
        <button type="submit" class="button primary">
          {t.find}
        </button>
      </form>
      {find && <Results key={find} find={find} onErased={() => setState({ find: "", isErased: true })} />}
      {isErased && (
        <p class="notice good" role="status">
          {t.erased}
        </p>
      )}
    </Card>
  );
}
