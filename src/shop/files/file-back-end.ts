import type { Order } from "../../domain/order.js";
import type { Variant } from "../../domain/product.js";
import { addDays, dayOf, daysBetween } from "../../domain/time.js";
import type { Lexicon } from "../../language/lexicon.js";
import type { ShopBackEnd } from "../back-end.js";
import type { CodeShapes } from "../code-shapes.js";
import type { CutRules } from "../folder/cut-short.js";
import type { ShopFolder } from "../folder/folder.js";
import { stampOf, WatchedFiles, type WatchedSource, type WatchOptions, writtenAtOf } from "../folder/watch.js";
import { Catalog } from "../search/catalog.js";
import { candidatePaths, locateTable, missingFile } from "./locate.js";
import { noOrders, type OrdersFile, readOrders } from "./orders.js";
import { fileError } from "./problems.js";
import { readProducts } from "./products.js";
import type { TableName } from "./settings.js";
import type { OnProgress, TableReport } from "./table.js";

export interface FileOptions extends WatchOptions {
  onProgress?: OnProgress;
  /** The rows that a reading of a file had to leave out. Called for every reading, with none if all were good. */
  onBadRows?(findings: string[], name: TableName): void;
}

const TABLE_CUT: CutRules = { mayLose: 0.1, isExported: true };

type Dated<Value> = Value & { writtenAt: number };
type Goods = Dated<{ catalog: Catalog }>;
type Folder = Pick<ShopFolder, "path" | "profile">;

/** A change to the column map must have the file read again, as a change to the file does. */
function tableStamp({ path, profile }: Folder, name: TableName): string {
  const settings = profile.files[name];
  return JSON.stringify(settings) + stampOf(candidatePaths(path, name, settings));
}

function tablePaths({ path, profile }: Folder, name: TableName): string[] {
  const found = locateTable(path, name, profile.files[name]);
  return found ? [found] : [];
}

function tellOf(name: TableName, options: FileOptions, report?: TableReport): void {
  for (const warning of report?.warnings ?? []) options.onWarning?.(warning);
  options.onBadRows?.(report?.badRows ?? [], name);
}

function productSource(folder: Folder, lexicon: Lexicon, options: FileOptions): WatchedSource<Goods> {
  return {
    name: "products",
    shopDir: () => folder.path,
    // A sale price may begin or end overnight.
    stamp: () => dayOf(Date.now()) + tableStamp(folder, "products"),
    locate: () => tablePaths(folder, "products"),
    cut: TABLE_CUT,
    async load([path], previous) {
      const settings = folder.profile.files.products;
      if (!path) throw missingFile(folder.path, "products");
      const { products, report } = await readProducts(path, settings, options.onProgress);
      if (products.length === 0 && previous?.catalog.products.length) {
        throw fileError(path, "tệp mới không có sản phẩm nào đang bán; hãy xuất lại");
      }
      tellOf("products", options, report);
      return { catalog: await Catalog.build(products, lexicon), writtenAt: writtenAtOf(path) };
    },
  };
}

function orderSource(folder: Folder, options: FileOptions): WatchedSource<Dated<OrdersFile>> {
  return {
    name: "orders",
    shopDir: () => folder.path,
    stamp: () => tableStamp(folder, "orders"),
    locate: () => tablePaths(folder, "orders"),
    cut: TABLE_CUT,
    async load([path], previous) {
      const settings = folder.profile.files.orders;
      if (!path && previous?.report) throw missingFile(folder.path, "orders");
      const file = path ? await readOrders(path, settings, options.onProgress) : noOrders();
      if (path && file.orders.size === 0 && previous?.orders.size)
        throw fileError(path, "tệp mới không có đơn nào; hãy xuất lại");
      tellOf("orders", options, file.report);
      return { ...file, writtenAt: writtenAtOf(path) };
    },
  };
}

/** A shop that is only files. They are never written to, so every change is left to staff. */
export class FileBackEnd implements ShopBackEnd {
  private constructor(
    private readonly folder: Folder,
    private readonly products: WatchedFiles<Goods>,
    private readonly orders: WatchedFiles<Dated<OrdersFile>>,
  ) {}

  static async open(folder: Folder, lexicon: Lexicon, options: FileOptions = {}): Promise<FileBackEnd> {
    const products = await WatchedFiles.open(productSource(folder, lexicon, options), options);
    const orders = await WatchedFiles.open(orderSource(folder, options), options).catch((error) => {
      products.close();
      throw error;
    });
    return new FileBackEnd(folder, products, orders);
  }

  /** Serves at once a change that is known to be whole. No table is looked at until the folder has been reloaded. */
  async reload(names: TableName[], reloadFolder: () => Promise<void>): Promise<void> {
    const releases = [this.products.hold(), this.orders.hold()];
    try {
      await reloadFolder();
      for (const name of names) await this[name].reload();
    } finally {
      for (const release of releases) release();
    }
  }

  get catalog(): Catalog {
    return this.products.value.catalog;
  }

  get writtenAt(): ShopBackEnd["writtenAt"] {
    return { orders: this.orders.value.writtenAt, stock: this.products.value.writtenAt };
  }

  get codeShapes(): CodeShapes {
    return this.orders.value.codeShapes;
  }

  async findOrder(code: string): Promise<Order | undefined> {
    return this.#asOfToday(this.orders.value.orders.get(code));
  }

  async latestOrderOf(phone: string): Promise<Order | undefined> {
    return this.#asOfToday(this.orders.value.orders.latestOf(phone));
  }

  async ordersOf(phone: string): Promise<Order[]> {
    return this.orders.value.orders.allOf(phone).flatMap((order) => this.#asOfToday(order) ?? []);
  }

  #asOfToday(order?: Order): Order | undefined {
    const { sampleDate } = this.folder.profile;
    if (!order || !sampleDate) return order;
    const shift = daysBetween(sampleDate, dayOf(Date.now()));
    return {
      ...order,
      createdOn: addDays(order.createdOn, shift),
      deliveredOn: order.deliveredOn && addDays(order.deliveredOn, shift),
    };
  }

  async withStock(variants: Variant[]): Promise<Variant[]> {
    return variants;
  }

  async apply(): Promise<"accepted"> {
    return "accepted";
  }

  async close(): Promise<void> {
    this.products.close();
    this.orders.close();
  }
}
