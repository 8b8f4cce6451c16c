import { useSettled } from "../../../kit/use-api.js";
import "./naming.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ProductCandidate } from "../../../../../src/staff/naming/wire.js";
import { ICONS, Icon } from "../../../kit/icon.js";
import { Loaded } from "../../../kit/parts.js";
import { useGet } from "../../../kit/use-api.js";
import { t } from "./strings.js";

interface PickerProps {
  /** What this customer has looked at comes first. */
  conversation?: string;
  isBusy: boolean;
  onPick(product: string): void;
}

/** The likeliest products, each one tap away, and a search for the rest. */
export function ProductPicker({ conversation, isBusy, onPick }: PickerProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const find = useSettled(typed);
  const loading = useGet<ProductCandidate[]>("products/candidates", { find, conversation });
  const tile = ({ name, picture }: ProductCandidate): JSX.Element => (
    <button key={name} type="button" disabled={isBusy} title={name} onClick={() => onPick(name)}>
      {picture ? <img src={picture} alt="" /> : <Icon path={ICONS.box} />}
      <span>{name}</span>
    </button>
  );
  return (
    <>
      <input
        type="search"
        maxLength={200}
        placeholder={t.find}
        aria-label={t.find}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <div class="candidates">
        <Loaded from={loading}>
          {(found) => (found.length > 0 ? found.map(tile) : <p class="muted">{t.noneFound}</p>)}
        </Loaded>
      </div>
    </>
  );
}
