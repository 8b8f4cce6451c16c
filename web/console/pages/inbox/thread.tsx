import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ConversationView, TOPICS } from "../../../../src/staff/inbox/wire.js";
import { ApiError } from "../../kit/api.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { Loaded } from "../../kit/parts.js";
import { useGet } from "../../kit/use-api.js";
import { Controls } from "./controls.js";
import { channelOf, titleOf } from "./customer.js";
import { Details } from "./details.js";
import { t } from "./strings.js";
import { Transcript } from "./transcript.js";

interface ThreadProps {
  conversation: string;
  back: string;
  /** Where there is no room for both, the details show before the transcript. */
  detailsFirst: boolean;
}

export function Thread({ conversation, back, detailsFirst }: ThreadProps): JSX.Element {
  const loading = useGet<ConversationView>("conversation", { conversation }, TOPICS.turns);
  const [showsDetails, setShowsDetails] = useState(detailsFirst);
  const isErased = loading.error instanceof ApiError && loading.error.code === "not-found";
  const data = isErased ? undefined : loading.data;
  return (
    <section class="thread" data-details={showsDetails}>
      <header class="row">
        <a class="button quiet back" href={back} aria-label={t.back}>
          <Icon path={ICONS.back} />
        </a>
        <h2 class="clipped">{data && titleOf(data)}</h2>
        <span class="muted grow">{channelOf(conversation)}</span>
        <button
          type="button"
          class="button toggle"
          aria-pressed={showsDetails}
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
              <Transcript view={view} />
              <Controls view={view} reload={loading.reload} back={back} />
            </div>
            <Details view={view} reload={loading.reload} />
          </>
        )}
      </Loaded>
    </section>
  );
}
