import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { audienceOf } from "../../src/shop/attributes/names.js";
import { readProducts } from "../../src/shop/files/products.js";
import { fileSettingsSchema } from "../../src/shop/files/settings.js";
import { fileOf } from "../support/tables.js";

// Every header and cell here is made up and model-written.

/** What customers are told of each product, in a file that has one product for each cell. */
async function toldOf(header: string, cells: string[], { settings = {}, others = {} } = {}) {
  const rows = cells.map((cell, at) => ({ name: `Mẫu ${at}`, price: 90000, stock: 7, ...others, [header]: cell }));
  const written = fileSettingsSchema.parse({ products: settings }).products;
  const { products } = await readProducts(fileOf(Papa.unparse(rows)), written);
  return products.map(({ attributes }) => attributes ?? {});
}

describe("a header of some trade", () => {
  it.each([
    ["String Tension (lbs)", "Sức căng"],
    ["gear_ratio", "Tỉ số truyền"],
    ["Ground Clearance", "Khoảng sáng gầm"],
    ["No-load Speed", "Tốc độ không tải"],
    ["Germination Rate", "Tỉ lệ nảy mầm"],
    ["polarPattern", "Hướng thu"],
    ["White Balance", "Cân bằng trắng"],
    ["Number of Keys", "Số phím"],
    ["BPA Free", "Không BPA"],
    ["Tip Size", "Ngòi"],
    ["Carat Weight", "Trọng lượng đá"],
    ["Temple Length", "Chiều dài càng kính"],
    ["Thread Count", "Mật độ sợi"],
    ["Beam Angle", "Góc chiếu"],
    ["Hose Length", "Chiều dài ống"],
    ["Drying Time", "Thời gian khô"],
    ["Grind Size", "Cỡ xay"],
    ["Kibble Size", "Cỡ hạt"],
    ["Polling Rate", "Tần số phản hồi"],
    ["so_bac_dan", "Số bạc đạn"],
    ["do_dam", "Độ đạm"],
    ["Mức căng tối đa", "Mức căng tối đa"],
  ])("%s is told as %s", (header, name) => {
    expect(audienceOf(header)).toMatchObject({ kind: "known", name });
  });

  it.each([
    "Opening Balance",
    "Case Pack",
    "Pallet Weight",
    "Shipped Weight",
    "Reel Location",
    "Supplier Grit",
    "Coating Expense",
    "Tea Ref",
    "Khối lượng đầu kỳ",
    "Trọng lượng còn lại",
    "ca_phe_da_xuat",
    "da_cat",
    "Số dư",
    "Giá thẻ",
  ])("%s is internal", (header) => expect(audienceOf(header).kind).toBe("internal"));
});

describe("a column whose header does not settle it", () => {
  it.each([
    ["Sải cánh", ["120 cm", "1,4m"], "Sải cánh"],
    ["bollard_pull", ["12 kN", "900N"], "Bollard pull"],
    ["Draw", ["20-28 LBS", "up to 40 lbs"], "Draw"],
    ["Mains", ["220V/50Hz", "110 - 240 V"], "Mains"],
    ["Footprint", ["30 x 40 cm", '12"'], "Footprint"],
    ["Ngưỡng ngắt", ["-5°C", "khoảng 90 độ C"], "Ngưỡng ngắt"],
    ["Tầm vươn dây", ["5m", "8m"], "Tầm vươn dây"],
    ["Balance", ["Head-Heavy", "290mm"], "Điểm cân bằng"],
    ["Pack", ["Hộp 10 viên", "2 pairs"], "Quy cách"],
    ["Level", ["Beginner", "Pro"], "Trình độ"],
  ])("%s is told over %j", async (header, cells, name) => {
    expect(await toldOf(header, cells)).toEqual(cells.map((cell) => ({ [name]: cell })));
  });

  it.each([
    ["Zeta", ["120k", "90K"]],
    ["Zeta", ["1.2M", "5M"]],
    ["Zeta", ["1.2m", "5m"]],
    ["Zeta", ["41.000đ/kg", "$4/m"]],
    ["Zeta", ["41000/kg", "38000/kg"]],
    ["Zeta", ["12", "40"]],
    ["Zeta (kg)", ["12", "40"]],
    ["Zeta", ["12%", "40 %"]],
    ["Zeta", ["3 ngày", "2w", "48h"]],
    ["Zeta", ["3A", "12A"]],
    ["Zeta", ["5 kg của chị Tư", "8 kg"]],
    ["Gò Vấp", ["120 kg", "35 kg"]],
    ["Cột 7", ["5 kg", "8 kg"]],
    ["Còn dư", ["5 kg", "8 kg"]],
    ["da_lay", ["5 m", "8 m"]],
    ["Fabric left", ["5 m", "8 m"]],
    ["instockzeta", ["5 kg", "8 kg"]],
    ["Supplier zeta", ["5 kg", "8 kg"]],
    ["Balance", ["1.200.000", "-40"]],
    ["Balance", ["40 kg", "12 kg"]],
    ["Pack", ["Carton 48", "Kiện của Minh Phát"]],
    ["Level", ["3", "Low"]],
  ])("%s is not told over %j", async (header, cells) => {
    expect(await toldOf(header, cells)).toEqual(cells.map(() => ({})));
  });

  it("is judged on the whole file, and a stray cell is left out", async () => {
    const cells = [...Array(40).fill("N/A"), "4 mm", "6 mm", "8 mm", "9 mm", "hỏi chị Tư"];
    expect((await toldOf("Zeta", cells)).slice(-2)).toEqual([{ Zeta: "9 mm" }, {}]);
    expect((await toldOf("Zeta", [...Array(30).fill("4 mm"), ...Array(20).fill("41000")]))[0]).toEqual({});
  });

  it("is not told where it may count goods in the unit that they are sold by", async () => {
    const [told] = await toldOf("Gò Vấp", ["120 ml"], { others: { ĐVT: "Ml" } });
    expect(told).toEqual({ "Đơn vị tính": "Ml" });
  });

  it.each(["Balance", "Điểm cân bằng"])("is hidden by the owner as %s", async (hide) => {
    expect(await toldOf("Balance", ["Even"], { settings: { hide } })).toEqual([{}]);
  });
});
