import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ConversationView, TOPICS } from "../../../../src/staff/inbox/wire.js";
import { hasCode } from "../../kit/api.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { forgetAllOf } from "../../kit/kept.js";
import { Loaded } from "../../kit/parts.js";
import { useGet } from "../../kit/use-api.js";
import { Brief } from "./brief.js";
import { Controls } from "./controls.js";
import { channelNameOf, titleOf } from "./customer.js";
import { DetailsPanel } from "./details.js";
import { NamePhoto } from "./naming/name-photo.js";
import { seen } from "./queue.js";
import { OrderDialog } from "./shop/order-dialog.js";
import { t } from "./strings.js";
import { Transcript } from "./transcript.js";

interface ThreadProps {
  conversation: string;
  back: string;
  /** Where there is no room for both, the details show before the transcript. */
  detailsFirst: boolean;
}

/** A message counts as read only while its tab is being looked at. */
function useSeeing(conversation: string, heard?: number): void {
  useEffect(() => {
    const see = (): unknown => heard === undefined || document.hidden || seen.put(conversation, heard);
    see();
    document.addEventListener("visibilitychange", see);
    return () => document.removeEventListener("visibilitychange", see);
  }, [heard]);
}

export function Thread({ conversation, back, detailsFirst }: ThreadProps): JSX.Element {
  const loading = useGet<ConversationView>("conversation", { conversation }, TOPICS.turns);
  const [showsDetails, setShowsDetails] = useState(detailsFirst);
  const [isOrdering, setOrdering] = useState(false);
  const isErased = hasCode(loading.error, "not-found");
  const data = isErased ? undefined : loading.data;
  useSeeing(conversation, data?.heard);
  useEffect(() => {
    if (isErased) forgetAllOf([conversation]);
  }, [isErased]);
  const order = (): void => setOrdering(true);
  return (
    <section class="thread" data-details={showsDetails}>
      <header class="row">
        <a class="button quiet back" href={back} aria-label={t.back}>
          <Icon path={ICONS.back} />
        </a>
        <div class="grow">
          <h2 class="clipped">{data && titleOf(data)}</h2>
          <p class="muted small clipped">{channelNameOf(conversation)}</p>
        </div>
        <button
          type="button"
          class="button toggle"
          aria-pressed={showsDetails}
          data-repeats
          onClick={() => setShowsDetails(!showsDetails)}
        >
          <Icon path={ICONS.info} />
          {t.details}
        </button>
      </header>
      <Loaded from={{ ...loading, data }}>
        {(view) => (
          <>
            <div class="talk">
              <Brief view={view} onOrder={order} />
              <Transcript view={view} />
              <NamePhoto view={view} />
              <Controls view={view} reload={loading.reload} />
            </div>
            <DetailsPanel view={view} reload={loading.reload} onOrder={order} onSent={() => setShowsDetails(false)} />
            {isOrdering && <OrderDialog view={view} onClose={() => setOrdering(false)} />}
          </>
        )}
      </Loaded>
    </section>
  );
}
