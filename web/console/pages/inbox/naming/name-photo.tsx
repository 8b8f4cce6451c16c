import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TurnRecord } from "../../../../../src/domain/turn.js";
import type { ConversationView } from "../../../../../src/staff/inbox/wire.js";
import { NAMED } from "../../../../../src/staff/naming/wire.js";
import { post } from "../../../kit/api.js";
import { ErrorNotice } from "../../../kit/parts.js";
import { useAction } from "../../../kit/use-api.js";
import { Attachments } from "../attachments.js";
import { ProductPicker } from "./product-picker.js";
import { t } from "./strings.js";

/** Further back than this, the talk has moved on. */
const MOST_TURNS_SINCE = 6;

const showsSomething = ({ photos = [], staff, trace }: TurnRecord): boolean =>
  !staff && (trace.intents.includes("photo") || photos.some(({ type }) => type.startsWith("image/")));

/** The customer's latest photo or link, unless staff have named it or it belongs to a complaint about an order. */
function unnamedPhoto({ turns, tickets, isReachable }: ConversationView): TurnRecord | undefined {
  const recent = turns.slice(-MOST_TURNS_SINCE);
  const photo = recent.filter(showsSomething).at(-1);
  const isWanted = isReachable && tickets.some(({ orderCode }) => !orderCode);
  return isWanted && !recent.some(({ messageId }) => messageId === NAMED + photo?.messageId) ? photo : undefined;
}

/** One tap says which product a customer's photo shows, and hands the conversation back to the bot. */
export function NamePhoto({ view }: { view: ConversationView }): JSX.Element | null {
  const { conversation } = view;
  const { messageId: photo, photos = [] } = unnamedPhoto(view) ?? {};
  const [hidden, setHidden] = useState<string>();
  const action = useAction(t.errors);
  if (!photo || photo === hidden) return null;
  const name = (product: string): Promise<void> =>
    action.run(() => post("photo/name", { conversation, photo, product }).then(() => setHidden(photo)));
  return (
    <section class="name-photo" aria-label={t.whichPhoto}>
      <header class="row">
        <Attachments sent={photos.filter(({ type }) => type.startsWith("image/")).slice(0, 1)} />
        <p class="grow">
          <b>{t.whichPhoto}</b> <span class="muted">{t.photoHint}</span>
        </p>
        <button type="button" class="button quiet" onClick={() => setHidden(photo)}>
          {t.hide}
        </button>
      </header>
      <ProductPicker conversation={conversation} isBusy={action.isBusy} onPick={name} />
      <ErrorNotice text={action.problem} />
    </section>
  );
}
