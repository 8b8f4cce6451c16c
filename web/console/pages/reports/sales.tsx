import type { JSX } from "preact";
import { DAY_MS } from "../../../../src/domain/time.js";
import { formatMoney } from "../../../../src/language/format.js";
import { REPORTS_TOPIC, type Report, type ReportRange, type Sales } from "../../../../src/staff/reports/wire.js";
import { formatNumber } from "../../kit/format.js";
import { Card, Loaded } from "../../kit/parts.js";
import { useGet } from "../../kit/use-api.js";
import { CountLink } from "./behind.js";
import { Ranking, type RankingRow } from "./ranking.js";
import { t } from "./strings.js";
import { Tile } from "./summary.js";

function Takings({ sales: { total, unconfirmed, cancelled }, carts }: { sales: Sales; carts: number }): JSX.Element {
  return (
    <dl class="tiles">
      <Tile title={t.orders} figure="orders" of={total.orders} shows={formatNumber(total.orders)}>
        <CountLink title={t.unconfirmed} figure="orders:unconfirmed" of={unconfirmed.orders}>
          {t.unconfirmedCount(formatNumber(unconfirmed.orders))}
        </CountLink>
      </Tile>
      <Tile title={t.revenue} figure="orders" of={total.orders} shows={formatMoney(total.revenue)}>
        {unconfirmed.orders > 0 ? t.unconfirmedSum(formatMoney(unconfirmed.revenue)) : t.revenueHint}
      </Tile>
      <Tile title={t.cancelled} figure="orders:cancelled" of={cancelled.orders} shows={formatNumber(cancelled.orders)}>
        {t.cancelledHint}
      </Tile>
      <Tile title={t.carts} figure="carts" of={carts} shows={formatNumber(carts)}>
        {t.cartsHint}
      </Tile>
    </dl>
  );
}

function Goods({ products, lacks }: Sales): JSX.Element {
  const sold = products.map(
    ({ name, quantity, orders }): RankingRow => ({
      name,
      size: quantity,
      cells: [formatNumber(quantity), <CountLink key="orders" of={orders} figure={`sold:${name}`} title={name} />],
    }),
  );
  const lacking = lacks.map(
    ({ goods, why, key, conversations }): RankingRow => ({
      name: goods,
      size: conversations,
      // The title is part of the address, which is no place for a customer's words.
      cells: [t.lacks[why], <CountLink key={key} of={conversations} figure={`lacks:${key}`} title={t.lacking} />],
    }),
  );
  return (
    <div class="side-by-side">
      <Card title={t.sold} hint={sold.length === 0 ? t.noneSold : undefined}>
        {sold.length > 0 && <Ranking headings={[t.product, t.quantity, t.orders]} rows={sold} />}
      </Card>
      <Card title={t.lacking} hint={lacking.length === 0 ? t.noneLacking : undefined}>
        {lacking.length > 0 && <Ranking headings={[t.product, t.reason, t.asked]} rows={lacking} />}
      </Card>
    </div>
  );
}

export function SalesSection({ range, report }: { range: ReportRange; report: Report }): JSX.Element {
  const loading = useGet<Sales>("reports/sales", { range }, REPORTS_TOPIC);
  const days = (Date.now() - (report.periods[0]?.start ?? 0)) / DAY_MS;
  return (
    <>
      <h2>{t.sales}</h2>
      <Loaded from={loading}>
        {(sales) => (
          <>
            {days > sales.keptDays && <p class="notice info">{t.keptFor(sales.keptDays)}</p>}
            <Takings sales={sales} carts={report.total.carts} />
            <Goods {...sales} />
          </>
        )}
      </Loaded>
    </>
  );
}
