import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { FolderDraft, namesUnder } from "../../src/staff/setup/draft.js";
import { History } from "../../src/staff/setup/history.js";
import { Publication, type PublicationEntry } from "../../src/staff/setup/publication.js";
import { scratchDir } from "../support/scratch.js";
import { demoText } from "../support/tables.js";
import { MINE } from "../web-chat/visitor.js";
import { PRODUCTS, PROFILE, serveToOwner, smallShop } from "./support.js";

const NEW = { "products.csv": PRODUCTS.replace("85000", "79000"), "shop.yaml": PROFILE.replace("Gió", "Mưa") };
const ENTRY: PublicationEntry = {
  at: 1,
  by: "Lan",
  changes: [{ kind: "table", table: "products", fate: "replaced" }],
  isFirst: false,
  files: Object.keys(NEW).map((name) => ({ name, isRemoved: false, isKept: true })),
};

async function draftOfBoth(shopDir = smallShop()) {
  const draft = new FolderDraft(shopDir);
  for (const [name, text] of Object.entries(NEW)) await draft.put(name, text);
  return draft;
}

/** A publication that has got as far as replacing its first file. */
async function prepared(shopDir?: string, entry = ENTRY) {
  const draft = await draftOfBoth(shopDir);
  const publication = new Publication(draft, "1");
  await publication.prepare(entry);
  renameSync(draft.servedPath(".arriving-1-0"), draft.servedPath("products.csv"));
  return { draft, publication };
}

describe("a publication", () => {
  it.for(["a later one", "the first"])("is finished by the next start, if %s was cut short", async (which) => {
    const [DATA_DIR, isFirst] = [scratchDir(), which === "the first"];
    const { draft } = await prepared(isFirst ? join(DATA_DIR, "shop") : smallShop(), { ...ENTRY, isFirst });
    const owner = await serveToOwner(isFirst ? { DATA_DIR } : { SHOP_DIR: draft.shopDir });
    expect([owner.app.shop.profile.name, owner.prices()]).toEqual(["Tiệm Mưa", [79000, 40000]]);
    expect([(await owner.read("")).changes, (await owner.read("/history")).length]).toEqual([[], 1]);
    expect(readdirSync(draft.shopDir).sort()).toEqual([".tongdai", "products.csv", "shop.yaml"]);
  });

  it("leaves nothing behind if it was cut short while preparing", async () => {
    const draft = await draftOfBoth();
    await new Publication(draft, "1").prepare(ENTRY);
    const history = draft.servedPath(".tongdai/history");
    renameSync(join(history, "1/replacing.json"), join(history, "1/preparing.json"));
    await new History(draft).settle();
    expect([readdirSync(history), readdirSync(draft.shopDir).length, draft.names]).toEqual([[], 3, Object.keys(NEW)]);
  });

  it("puts the other files back if one cannot be replaced, and keeps the draft", async () => {
    const { draft, publication } = await prepared();
    rmSync(draft.servedPath("shop.yaml"));
    mkdirSync(draft.servedPath("shop.yaml"));
    await expect(publication.complete(ENTRY)).rejects.toThrow();
    expect(readFileSync(draft.servedPath("products.csv"), "utf8")).toBe(PRODUCTS);
    expect([new History(draft).isUnsettled, draft.names]).toEqual([false, Object.keys(NEW)]);
  });

  it("keeps no copy of an order file, and going back leaves the newer one readable", async () => {
    const orders = demoText("orders.csv");
    const profile = `${PROFILE}files: {orders: {file: don.csv}}\n`;
    const SHOP_DIR = smallShop({ "shop.yaml": profile, "don.csv": orders });
    const owner = await serveToOwner({ SHOP_DIR });
    await owner.uploadTable(orders.replaceAll(MINE.code, "NM19999"), "moi.tsv", "orders");
    await owner.uploadTable(NEW["products.csv"]);
    await owner.publish();
    const holders = (code: string) => namesUnder(SHOP_DIR).filter((name) => owner.fileText(name).includes(code));
    expect([holders(MINE.code), holders("NM19999")]).toEqual([[], ["don.tsv"]]);

    await owner.post("restore", { id: (await owner.read("/history"))[0].id });
    await owner.publish();
    expect([owner.prices(), holders("NM19999")]).toEqual([[85000, 40000], ["don.tsv"]]);
    expect(owner.fileText("shop.yaml")).toContain("don.tsv");
  });

  it.for([
    ["products.csv", "hang.csv"],
    ["products.csv", "not-there-yet.csv"],
    [".tongdai/whole", "."],
    [".tongdai/history", "."],
  ])("follows no link out of the folder, from %s to %s", async ([name, target]) => {
    const outside = scratchDir({ "hang.csv": PRODUCTS });
    const draft = await draftOfBoth();
    rmSync(draft.servedPath(name), { force: true });
    symlinkSync(join(outside, target), draft.servedPath(name));
    await expect(new History(draft).publish("Lan", [], [])).rejects.toMatchObject({ code: "outside-folder" });
    expect([readdirSync(outside), readFileSync(draft.servedPath("shop.yaml"), "utf8")]).toEqual([
      ["hang.csv"],
      PROFILE,
    ]);
  });
});
