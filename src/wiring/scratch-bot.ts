import { Switchboard, type SwitchboardParts } from "../conversation/switchboard.js";
import { Shop, type ShopParts } from "../shop/shop.js";
import type { ScratchBot } from "../staff/setup/trial-chat.js";
import { openSqliteStore } from "../store/sqlite/store.js";
import { Desk } from "../tickets/desk.js";
import { ToolRegistry } from "../tools/registry.js";
import { shopTools } from "../tools/shop-tools.js";
import { ReadOnlyBackEnd } from "./shop.js";

export type ShopData = Pick<ShopParts, "folder" | "backEnd">;

/** Runs some work on a bot that has an empty store of its own and changes nothing in the shop's systems. */
export async function withScratchBot<Result>(
  parts: Omit<SwitchboardParts, "store" | "desk" | "shop" | "tools">,
  { folder, backEnd }: ShopData,
  work: (bot: ScratchBot) => Promise<Result>,
): Promise<Result> {
  const store = openSqliteStore();
  const desk = new Desk(store.tickets);
  const shop = new Shop({ folder, backEnd: new ReadOnlyBackEnd(backEnd), desk, lexicon: parts.dialogs.lexicon });
  const tools = new ToolRegistry();
  for (const tool of shopTools(shop)) tools.add(tool);
  const switchboard = new Switchboard({ ...parts, store, desk, shop, tools });
  try {
    return await work({ switchboard, store, desk });
  } finally {
    await switchboard.close();
    await store.close();
  }
}
