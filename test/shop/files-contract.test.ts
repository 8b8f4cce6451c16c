import { onTestFinished } from "vitest";
import { FileBackEnd } from "../../src/shop/files/file-back-end.js";
import { ShopFolder } from "../../src/shop/folder/folder.js";
import { dialogsOf } from "../support/bot.js";
import { shopFolderOf } from "../support/stand-ins/shop-files.js";
import { backEndContract } from "./back-end-contract.js";

backEndContract(
  "Files",
  async (shop) => {
    const { lexicon } = dialogsOf();
    const folder = await ShopFolder.open(shopFolderOf(shop), lexicon);
    const backEnd = await FileBackEnd.open(folder, lexicon);
    onTestFinished(async () => {
      folder.close();
      await backEnd.close();
    });
    return { backEnd };
  },
  { findsByPhone: true },
);
