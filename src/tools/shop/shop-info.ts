import type { Shop } from "../../shop/shop.js";
import type { Tool } from "../tool.js";
import { noArguments } from "./arguments.js";

export function shopInfo(shop: Shop): Tool {
  return {
    name: "shop_info",
    description:
      "Gives the shop's name, hotline, hours, address and bank account, the days allowed for a return, " +
      "and what cannot be returned.",
    input: noArguments,
    readOnly: true,
    personal: false,
    async run() {
      const { name, hotline, hours, address, bank, returnDays, noReturns } = shop.profile;
      return { name, hotline, hours, address, bank, returnDays, noReturns };
    },
  };
}
