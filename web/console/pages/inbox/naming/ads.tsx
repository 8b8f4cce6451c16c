import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ADS_TOPIC, type AdView } from "../../../../../src/staff/naming/wire.js";
import { post } from "../../../kit/api.js";
import { Dialog, ErrorNotice } from "../../../kit/parts.js";
import { useAction, useGet } from "../../../kit/use-api.js";
import { ProductPicker } from "./product-picker.js";
import { t } from "./strings.js";

const isUnnamed = ({ product, isSettled }: AdView): boolean => !product && !isSettled;

interface AdProps {
  ad: AdView;
  isChosen: boolean;
  onChoose(): void;
  onNamed(): void;
}

function Ad({ ad, isChosen, onChoose, onNamed }: AdProps): JSX.Element {
  const { id, picture, link, product, isSettled } = ad;
  const title = ad.title || t.untitled(id);
  const action = useAction(t.errors);
  const name = (named?: string): Promise<void> =>
    action.run(() => post("ad/name", { id, product: named }).then(onNamed));
  return (
    <section class="ad" aria-label={title}>
      <header class="row">
        {picture && <img src={picture} alt="" onError={({ currentTarget }) => currentTarget.remove()} />}
        <div class="grow">
          <b>{title}</b>
          <p class="muted small">
            {product ?? (isSettled ? t.several : t.unknown)}
            {product && !isSettled && ` (${t.byTitle})`}{" "}
            {link && (
              <a href={link} target="_blank" rel="noreferrer">
                {t.openPost}
              </a>
            )}
          </p>
        </div>
        {!isChosen && (
          <button type="button" class="button" onClick={onChoose}>
            {isUnnamed(ad) ? t.choose : t.change}
          </button>
        )}
      </header>
      {isChosen && (
        <>
          <ProductPicker isBusy={action.isBusy} onPick={name} />
          <button type="button" class="button" disabled={action.isBusy} onClick={() => name()}>
            {t.several}
          </button>
          <ErrorNotice text={action.problem} />
        </>
      )}
    </section>
  );
}

/** The order stays as it was on opening, so that no other ad slides under a second click. */
function AdList({ ads, reload }: { ads: AdView[]; reload(): void }): JSX.Element {
  const [order] = useState(() => [...ads.filter(isUnnamed), ...ads.filter((ad) => !isUnnamed(ad))].map(({ id }) => id));
  const [chosen, setChosen] = useState(ads.find(isUnnamed)?.id);
  const onNamed = (): void => {
    setChosen(undefined);
    reload();
  };
  return (
    <>
      {order
        .flatMap((id) => ads.find((ad) => ad.id === id) ?? [])
        .map((ad) => (
          <Ad key={ad.id} ad={ad} isChosen={ad.id === chosen} onChoose={() => setChosen(ad.id)} onNamed={onNamed} />
        ))}
    </>
  );
}

/** The ads and posts that customers have come from. A shop that has none sees nothing of this. */
export function AdsButton(): JSX.Element | null {
  const { data: ads = [], reload } = useGet<AdView[]>("ads", {}, ADS_TOPIC);
  const [isOpen, setOpen] = useState(false);
  if (ads.length === 0) return null;
  const unnamed = ads.filter(isUnnamed).length;
  return (
    <>
      <button type="button" class={unnamed > 0 ? "button unnamed-ads" : "button quiet"} onClick={() => setOpen(true)}>
        {unnamed > 0 ? t.unnamed(unnamed) : t.ads}
      </button>
      {isOpen && (
        <Dialog title={t.ads} onClose={() => setOpen(false)}>
          <p class="muted">{t.adsHint}</p>
          <AdList ads={ads} reload={reload} />
        </Dialog>
      )}
    </>
  );
}
