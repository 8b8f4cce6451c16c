import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatMoney } from "../../../../../src/language/format.js";
import type { LookedUp, ProductView } from "../../../../../src/staff/inbox/wire.js";
import { Loaded } from "../../../kit/parts.js";
import { Steady } from "../../../kit/steady.js";
import { useGet, useSettled } from "../../../kit/use-api.js";
import { t } from "../strings.js";
import { optionsOf, stockOf } from "./goods.js";
import { OrderCard } from "./order-card.js";

interface LookupProps {
  label: string;
  first?: string;
  takesFocus?: boolean;
  /** In a dialog that asks for a product. */
  onlyProducts?: boolean;
  /** A button for each product. */
  use?: { label: string; onUse(product: ProductView): void };
}

function ProductCard({
  product,
  use,
  isAlone,
}: Pick<LookupProps, "use"> & { product: ProductView; isAlone: boolean }): JSX.Element {
  const prices = product.variants.map(({ price }) => price);
  const range = [...new Set([Math.min(...prices), Math.max(...prices)])].map(formatMoney).join(" - ");
  return (
    <section class="product">
      <header class="row">
        <h3 class="grow">{product.name}</h3>
        {use && (
          <button type="button" class="button" onClick={() => use.onUse(product)}>
            {use.label}
          </button>
        )}
      </header>
      <details open={isAlone}>
        <summary>
          {range} · {t.variants(product.variants.length)}
        </summary>
        <table>
          <tbody>
            {product.variants.map((variant) => (
              <tr key={variant.sku} class={variant.stock === 0 ? "muted" : ""} title={variant.sku}>
                <td>{optionsOf(variant)}</td>
                <td>{formatMoney(variant.price)}</td>
                <td>{stockOf(variant)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}

function Results({ find, onlyProducts, use }: Omit<LookupProps, "label"> & { find: string }): JSX.Element {
  return (
    <Loaded from={useGet<LookedUp>("lookup", { find })}>
      {({ orders, products }) => (
        <Steady of={find}>
          {!onlyProducts && orders.map((order) => <OrderCard key={order.code} order={order} />)}
          {products.map((product) => (
            <ProductCard
              key={product.name}
              product={product}
              use={use}
              isAlone={products.length === 1 && !onlyProducts}
            />
          ))}
          {products.length === 0 && (onlyProducts || orders.length === 0) && <p class="muted">{t.empty.found[0]}</p>}
        </Steady>
      )}
    </Loaded>
  );
}

/** Finds an order by its code or phone number, and a product by its name or SKU. */
export function Lookup({ label, first = "", takesFocus, ...shown }: LookupProps): JSX.Element {
  const [typed, setTyped] = useState(first);
  const find = useSettled(typed.trim());
  return (
    <div class="lookup">
      <input
        type="search"
        placeholder={label}
        aria-label={label}
        maxLength={200}
        autofocus={takesFocus}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      {find && <Results find={find} {...shown} />}
    </div>
  );
}
