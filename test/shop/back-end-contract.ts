import { describe, expect, it } from "vitest";
import type { Change } from "../../src/domain/change.js";
import type { ShopBackEnd } from "../../src/shop/back-end.js";
import { anOrder, SAMPLE_CODES, type SampleShop, sampleShop } from "../support/stand-ins/sample-shop.js";

export interface Opened {
  /** With its catalog already loaded. Whoever opens it closes it when the test ends. */
  backEnd: ShopBackEnd;
  /** For a live back end: changes stock in the shop's own system. */
  setStock?(sku: string, stock: number): unknown;
  /** For a live back end: makes every call to the shop's own system fail from now on. */
  goDown?(): unknown;
}

export interface Abilities {
  /** It asks another system at each call, and `Opened` has `setStock` and `goDown`. */
  live?: boolean;
  /** It cancels an order itself. */
  cancels?: boolean;
  /** It finds orders by their phone number. */
  findsByPhone?: boolean;
}

const signal = new AbortController().signal;
const cancel = (code: string): Change => ({ action: "cancel_order", code });

/** What every `ShopBackEnd` promises. `open` serves the shop that it is given. */
export function backEndContract(
  name: string,
  open: (shop: SampleShop) => Opened | Promise<Opened>,
  { live = false, cancels = false, findsByPhone = false }: Abilities = {},
) {
  const start = async () => open(sampleShop());
  const variantsOf = ({ catalog }: ShopBackEnd) => catalog.products.flatMap(({ variants }) => variants);
  const statusOf = async (backEnd: ShopBackEnd, code: string) => (await backEnd.findOrder(code, signal))?.status;

  describe(`${name}, as a shop back end`, () => {
    it("lists every product with its variants, in plain text", async () => {
      const { backEnd } = await start();
      expect(backEnd.catalog.products).toHaveLength(2);
      for (const { url: _, ...product } of sampleShop().products) {
        expect(backEnd.catalog.named(product.name)).toMatchObject(product);
      }
    });

    it.each(sampleShop().orders)("reads a $status order", async ({ address, ...order }) => {
      const { backEnd } = await start();
      const found = await backEnd.findOrder(order.code, signal);
      expect(found).toMatchObject({ ...order, code: expect.stringContaining(order.code) });
      expect(found?.address).toBe(address);
    });

    it("finds an order however its code is punctuated", async () => {
      const { backEnd } = await start();
      expect(await statusOf(backEnd, "#102-31")).toBe("pending");
    });

    it.each(["99999", "1023", "102310", "TD12345678", "../10231/x", "10231&page=2", "#"])(
      "finds nothing for %s",
      async (code) => {
        const { backEnd } = await start();
        expect(await backEnd.findOrder(code, signal)).toBeUndefined();
      },
    );

    it(findsByPhone ? "finds the newest order of a phone, and no other's" : "finds no order by phone", async () => {
      const phone = "0901555777";
      const shop = sampleShop();
      shop.orders.push(
        anOrder({ code: "10235", phone, createdOn: "2026-12-29" }),
        anOrder({ code: "10236", phone, createdOn: "2026-12-30" }),
        anOrder({ code: "10237", createdOn: "2026-12-31" }),
      );
      const { backEnd } = await open(shop);
      const latestOf = async (number: string) => (await backEnd.latestOrderOf?.(number, signal))?.code;
      expect(await latestOf(phone)).toBe(findsByPhone ? "10236" : undefined);
      expect([await latestOf("0901555000"), await latestOf("090155577")]).toEqual([undefined, undefined]);
    });

    it("knows a code by its shape, whether or not there is such an order", async () => {
      const { backEnd } = await start();
      const found = backEnd.codeShapes.find("đơn 10231 và 10987", () => true);
      expect(found.map(({ code }) => code)).toEqual(["10231", "10987"]);
    });

    it("gives back the variants that it was asked about, in order", async () => {
      const { backEnd } = await start();
      const asked = variantsOf(backEnd).reverse();
      expect(await backEnd.withStock(asked, signal)).toMatchObject(asked);
      expect(await backEnd.withStock([], signal)).toEqual([]);
    });

    it(cancels ? "cancels an order, and shows it" : "leaves a cancellation to staff", async () => {
      const { backEnd } = await start();
      expect(await backEnd.apply(cancel(SAMPLE_CODES.pending), signal)).toBe(cancels ? "done" : "accepted");
      expect(await statusOf(backEnd, SAMPLE_CODES.pending)).toBe(cancels ? "cancelled" : "pending");
      expect(await statusOf(backEnd, SAMPLE_CODES.confirmed)).toBe("confirmed");
    });

    it("leaves to staff the cancellation of an order that has shipped or is not there", async () => {
      const { backEnd } = await start();
      expect(await backEnd.apply(cancel(SAMPLE_CODES.shipping), signal)).toBe("accepted");
      expect(await backEnd.apply(cancel("99999"), signal)).toBe("accepted");
      expect(await statusOf(backEnd, SAMPLE_CODES.shipping)).toBe("shipping");
    });

    it("calls a new address or a new order done only if it then shows", async () => {
      const { backEnd } = await start();
      const code = SAMPLE_CODES.pending;
      const address = "9 đường Gió Nồm, Phường Ninh Kiều, Cần Thơ";
      const moved = await backEnd.apply({ action: "change_address", code, address, callFirst: false }, signal);
      expect((await backEnd.findOrder(code, signal))?.address.includes("Gió Nồm")).toBe(moved === "done");

      const order = anOrder({ code: "TD12345678" });
      const placed = await backEnd.apply({ action: "place_order", order }, signal);
      expect((await backEnd.findOrder(order.code, signal)) !== undefined).toBe(placed === "done");
    });

    if (!live) return;

    it("reads stock as it is now", async () => {
      const { backEnd, setStock } = await start();
      await setStock?.("AK1-DEN-M", 1);
      await setStock?.("TV2", 0);
      const now = await backEnd.withStock(variantsOf(backEnd), signal);
      expect(Object.fromEntries(now.map(({ sku, stock }) => [sku, stock]))).toEqual({
        "AK1-DEN-M": 1,
        "AK1-DEN-L": 0,
        TV2: 0,
      });
    });

    it("rejects in an outage, rather than saying that there is no such order", async () => {
      const { backEnd, goDown } = await start();
      await goDown?.();
      await expect(backEnd.findOrder(SAMPLE_CODES.pending, signal)).rejects.toThrow();
      expect(await backEnd.apply(cancel(SAMPLE_CODES.pending), signal).catch(() => "unknown")).not.toBe("done");
      expect(backEnd.catalog.products).toHaveLength(2);
    });

    it("gives up when its signal is aborted", async () => {
      const { backEnd } = await start();
      await expect(backEnd.findOrder(SAMPLE_CODES.pending, AbortSignal.abort())).rejects.toThrow();
    });
  });
}
