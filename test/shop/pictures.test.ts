import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { PictureFolder } from "../../src/shop/pictures/folder.js";
import { galleryOf } from "../../src/shop/pictures/gallery.js";
import { customerOf, serveBot, startBot } from "../support/bot.js";
import { demoShopWith, scratchDir } from "../support/scratch.js";
import { PNG } from "../web-chat/visitor.js";

const variant = (sku: string, color: string, pictures?: string[]) => ({
  sku,
  color,
  size: "",
  price: 1,
  stock: 1,
  pictures,
});
const product = (name: string, variants, more = {}) => ({
  name,
  category: "",
  description: "",
  url: "",
  variants,
  ...more,
});

/** Each file holds its own name, so a test can tell which was chosen. */
function folderWith(...names: string[]) {
  const folder = new PictureFolder({
    path: scratchDir(Object.fromEntries(names.map((name) => [`pictures/${name}`, name]))),
  });
  return async (goods, color?: string) => {
    const variants = goods.variants.filter((each) => !color || each.color === color);
    const { pictures } = galleryOf({ product: goods, variants }, folder);
    const files = await Promise.all(pictures.map((picture) => folder.fileOf(picture)));
    return files.map((file, at) => (file ? readFileSync(file.path, "utf8") : pictures[at]));
  };
}

describe("a product's pictures", () => {
  const cup = product("Ly sứ Đà Lạt", [variant("LY-1", "Đỏ"), variant("LY-2", "Xanh"), variant("LY-3", "Vàng")]);

  it("are found by its name, a colour, a SKU or a folder, however these are written", async () => {
    const of = folderWith(
      "ly su da lat.JPG",
      "Ly sứ Đà Lạt đỏ (2).png",
      "Ly sứ Đà Lạt đỏ.png",
      "ly-2.webp",
      "Ly sứ Đà Lạt/Xanh/IMG_7.jpg",
    );

    expect(await of(cup, "Đỏ")).toEqual(["Ly sứ Đà Lạt đỏ.png", "Ly sứ Đà Lạt đỏ (2).png"]);
    expect(await of(cup, "Xanh")).toEqual(["Ly sứ Đà Lạt/Xanh/IMG_7.jpg", "ly-2.webp"]);
    expect(await of(cup, "Vàng")).toEqual(["ly su da lat.JPG"]);
    expect((await of(cup)).slice(0, 3)).toEqual([
      "ly su da lat.JPG",
      "Ly sứ Đà Lạt đỏ.png",
      "Ly sứ Đà Lạt/Xanh/IMG_7.jpg",
    ]);
  });

  it("are never those of a longer name, or of another colour", async () => {
    const of = folderWith(
      "Galaxy S20+.jpg",
      "Galaxy S20 Ultra.jpg",
      "Galaxy S20 2.jpg",
      "Galaxy S20.svg",
      "Ly sứ Đà Lạt/Đỏ.jpg",
    );
    const red = "https://cdn.example.com/red.jpg";
    const linked = product("Nón", [variant("N1", "Đỏ", [red]), variant("N2", "Đen")], { pictures: [red] });

    expect(await of(product("Galaxy S20", [variant("S", "")]))).toEqual([]);
    expect(await of(cup, "Xanh")).toEqual([]);
    expect([await of(linked, "Đỏ"), await of(linked, "Đen")]).toEqual([[red], []]);
  });

  it("are the folder's files that the product file names, and no others", async () => {
    const cells = {
      "Ly sứ": "Hè, 2026.JPG; img_2.png",
      "Bình gốm": "D:\\ảnh\\b\\1.jpg",
      "Khay tre": "1.jpg | ../outside.png | /v3/a.png | missing.jpg",
    };
    const rows = Object.entries(cells).map(([name, cell], at) => `S${at},${name},1000,1,"${cell}"`);
    const names = ["Hè, 2026.jpg".normalize("NFD"), "a/IMG_2.png", "a/1.jpg", "b/1.jpg", "../outside.png"];
    const files = Object.fromEntries(names.map((name) => [`pictures/${name}`, name]));
    const products = ["sku,name,price,stock,Hình ảnh", ...rows].join("\n");
    const app = await startBot({ SHOP_DIR: demoShopWith({ ...files, "products.csv": products }) });
    const shown = async (name: string) => {
      const { cards } = await customerOf(app).say(`cho xem ảnh ${name}`);
      const found = await Promise.all((cards[0]?.pictures ?? []).map((picture) => app.shop.pictures.fileOf(picture)));
      return found.map((file) => readFileSync(file.path, "utf8"));
    };

    expect(await shown("ly sứ")).toEqual(names.slice(0, 2));
    expect(await shown("bình gốm")).toEqual(["b/1.jpg"]);
    expect(await shown("khay tre")).toEqual([]);
  });

  it("are served, and nothing else is, even when a link takes a picture's place", async () => {
    const outside = join(scratchDir({ "secret.png": "secret" }), "secret.png");
    const shopDir = demoShopWith({ "pictures/a.png": PNG, "pictures/b.png": PNG });
    symlinkSync(outside, join(shopDir, "pictures/c.png"));
    const { url, app } = await serveBot({ SHOP_DIR: shopDir });
    const [a, b, c] = ["a", "b", "c"].map((name) => app.shop.pictures.named(name)[0]);
    rmSync(join(shopDir, "pictures/b.png"));
    symlinkSync(outside, join(shopDir, "pictures/b.png"));

    const served = await fetch(url + a);
    const others = [b, "/pictures/a.png", "/pictures/..%2Fshop.yaml", "/pictures/%2e%2e%2forders.csv"];

    expect([served.headers.get("content-type"), Buffer.from(await served.arrayBuffer())]).toEqual(["image/png", PNG]);
    expect(c).toBeUndefined();
    for (const path of others) expect((await fetch(url + path)).status, path).toBe(404);
  });

  it("are sent a few at a time, and by colour, and the demo shop has one of every colour", async () => {
    const app = await startBot();
    const { say } = customerOf(app);
    const black = app.shop.pictures.named("Áo thun nữ cổ tròn Mộc Đen");

    const first = await say("cho xem ảnh áo thun cổ tròn Mộc");
    const more = await say(first.choices[0].label, first.choices[0].payload);
    const last = await say("còn ảnh nào nữa không");
    const ofColor = await say("cho xem ảnh màu đen");

    expect(new Set([first, more].flatMap(({ cards }) => cards[0].pictures)).size).toBe(6);
    expect([more.choices, last.cards]).toEqual([[], []]);
    expect(last.text).toContain("đã gửi hết");
    expect(ofColor.cards).toMatchObject([{ kind: "photos", pictures: black }]);
    for (const each of app.shop.catalog.products)
      for (const { color } of each.variants) expect(app.shop.pictures.named(`${each.name} ${color}`)).not.toEqual([]);
  });
});

it("a pasted link names its product, and a stranger's link is not taken for the product in view", async () => {
  const app = await startBot();
  const { say } = customerOf(app);

  const own = await say("https://m.example.com/collections/moi/products/dam-maxi-di-bien?fbclid=7 còn size M ko");
  const strange = await say("https://market.example.net/item/4412/907 giá sao");
  const alone = await say("https://market.example.net/item/4412/908");

  expect(own.text).toContain("Đầm maxi đi biển (M)");
  expect(strange.text).toContain("sản phẩm nào");
  expect(alone.outcome).toBe("handoff");
  expect((await app.desk.open(5))[0].photos).toEqual([
    { url: "https://market.example.net/item/4412/908", type: "text/html" },
  ]);
});
