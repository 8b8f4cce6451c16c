import { FileBackEnd } from "../../src/shop/files/file-back-end.js";
import { dialogsOf } from "../support/bot.js";
import { shopFolderOf } from "../support/stand-ins/shop-files.js";
import { backEndContract } from "./back-end-contract.js";

backEndContract("Files", (shop) => ({ backEnd: new FileBackEnd(shopFolderOf(shop), dialogsOf().lexicon) }));
