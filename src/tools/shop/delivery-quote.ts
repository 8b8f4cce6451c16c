import { z } from "zod";
import { entityOf } from "../../language/spans.js";
import { type Destination, feeFor, zoneFor } from "../../shop/delivery.js";
import type { Shop } from "../../shop/shop.js";
import type { Tool } from "../tool.js";
import { optionalAmount, shortText } from "./arguments.js";

const input = z.strictObject({
  place: shortText.nullish().describe("A province or city in Vietnam. Leave it out for all of the shop's zones."),
  goodsTotal: optionalAmount.describe("The price of the goods in đồng, if known."),
});

function destinationIn(text: string, { reader }: Shop): Destination | undefined {
  const reading = reader.read(text);
  const province = entityOf(reading, "address")?.province;
  return entityOf(reading, "place") ?? (province ? { province } : undefined);
}

export function deliveryQuote(shop: Shop): Tool<z.output<typeof input>> {
  return {
    name: "delivery_quote",
    description:
      "Gives the delivery fee in đồng and the days that delivery takes. Goods worth `freeFrom` or more go free. " +
      "For a place that it does not know, it gives all zones.",
    input,
    readOnly: true,
    personal: false,
    async run({ place, goodsTotal }) {
      const { shipping } = shop.profile;
      const { freeFrom } = shipping;
      const destination = place ? destinationIn(place, shop) : undefined;
      if (!destination) {
        const zones = shipping.zones.map((zone) => ({
          provinces: zone.provinces?.map(({ name }) => name) ?? "the rest of Vietnam",
          fee: feeFor(shipping, zone, goodsTotal ?? 0),
          days: zone.days,
        }));
        return { unknownPlace: Boolean(place) || undefined, zones, freeFrom };
      }
      const { province } = destination;
      const zone = zoneFor(shipping, destination);
      if (!zone) return { province, served: false };
      return { province, served: true, fee: feeFor(shipping, zone, goodsTotal ?? 0), days: zone.days, freeFrom };
    },
  };
}
