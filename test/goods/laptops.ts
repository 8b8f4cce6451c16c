import type { NamedValues, Product, Variant } from "../../src/domain/product.js";

// A made-up, model-written shop of computers and appliances, as untidy as real ones are.

let count = 0;
function product(
  name: string,
  category: string,
  thousands: number,
  attributes: NamedValues,
  more: Partial<Omit<Product, "variants">> = {},
  variants: Partial<Variant>[] = [{}],
): Product {
  const number = ++count;
  return {
    name,
    category,
    description: "",
    url: `https://www.example.com/p/${number}/`,
    attributes,
    variants: variants.map((variant, at) => ({
      sku: `KH${number}-${at}`,
      color: "",
      size: "",
      price: thousands * 1000,
      stock: thousands > 0 ? 4 : 0,
      ...variant,
    })),
    ...more,
  };
}

const laptop = (
  name: string,
  thousands: number,
  specs: string,
  variants?: Partial<Variant>[],
  description = "",
): Product => {
  const headers = [
    "Bộ vi xử lý",
    "Bộ nhớ RAM",
    "Ổ cứng",
    "Màn hình",
    "Card màn hình",
    "Trọng lượng (kg)",
    "Pin",
    "Đèn bàn phím",
  ];
  const values = specs.split("|").map((value, at) => [headers[at], value]);
  return product(
    name,
    "",
    thousands,
    Object.fromEntries(values.filter(([, value]) => value)),
    { description },
    variants,
  );
};

export const products: Product[] = [
  laptop(
    "Lenovo IdeaPad Slim 3 15IAU7 i3 1215U/8GB/256GB/Win11 (82RK001)",
    9490,
    'Intel Core i3 1215U|8 GB DDR4 3200MHz|256GB SSD NVMe|15.6" FHD (1920 x 1080)|Intel UHD|1.63 kg|3 cell, 45Wh|Không',
  ),
  laptop(
    "Lenovo IdeaPad Slim 5 14IAH8 (83BF002)",
    15990,
    "Intel Core i5-12450H|16GB|SSD 512 GB|14 inch WUXGA OLED|Intel UHD|1,46 kg|56.6Wh|Có",
  ),
  laptop(
    "Lenovo ThinkPad E14 Gen 5",
    21490,
    "Core i7 1355U|16 GB|1 TB SSD|14.0 inch||1.41kg||Có",
    undefined,
    "Vỏ nhôm, bền cho dân văn phòng. Bảo hành 24 tháng tại hãng.",
  ),
  laptop("Lenovo V14 G4", 8290, "Intel Core i3-1315U|8GB|256 GB|14 inch|||38Wh|"),
  laptop(
    "Dell Inspiron 15 3520 i5 1235U",
    14290,
    "i5 1235U|8 GB|512 GB SSD|15.6 inch, 120Hz|Iris Xe|1.9 kg|41Wh|Không",
  ),
  laptop(
    "Dell Inspiron 15 3530 i7 1355U/16GB/512GB/Office/Win11",
    20990,
    "i7 1355U|16 GB|512 GB SSD|15.6 inch, 120Hz|Iris Xe|1.66 kg|54Wh|Có",
  ),
  laptop(
    "ASUS TUF Gaming F17 FX707",
    24990,
    "Core i7-12700H|16GB|512GB|17.3-inch 144Hz|NVIDIA GeForce RTX 4050 6GB|2.6 kg|90Wh|Có",
  ),
  laptop("Asus Vivobook Go 14 E1404", 10490, "AMD Ryzen 5 7520U|16GB|512GB|14 inch|AMD Radeon|1380 g|42Wh|", [
    { color: "Bạc" },
    { color: "Xanh lá", stock: 0 },
    { color: "Xanh dương" },
  ]),
  laptop("MacBook Air 13 M2", 23990, "Apple M2|||13.6 inch||1.24 kg||Có", [
    { color: "Xám", options: { RAM: "8GB", SSD: "256GB" }, oldPrice: 26990000 },
    { color: "Xám", options: { RAM: "16GB", SSD: "512GB" }, price: 31990000 },
    { color: "Vàng", options: { RAM: "8GB", SSD: "256GB" }, stock: 0 },
  ]),
  laptop("MacBook Pro 14 M3 Pro", 48990, "Apple M3 Pro|18GB|512GB|14.2 inch||1.61 kg||Có"),
  laptop("HP Pavilion Aero 13", 0, ""),
  product(
    "Tủ lạnh Hanoa Inverter 236 lít RT22",
    "Tủ lạnh",
    6190,
    {
      "Dung tích sử dụng": "236 lít",
      "Sản xuất tại": "Thái Lan",
      "Điện năng tiêu thụ": "~ 0.9 kW/ngày",
      "Lấy nước ngoài": "Không",
    },
    { codes: ["07"] },
  ),
  product("Tủ lạnh Hanoa 488 lít RF48", "Tủ lạnh", 15490, { "Dung tích sử dụng": "488 lít", "Lấy nước ngoài": "Có" }),
  product(
    "Máy giặt Kiwa 9 kg WF90",
    "Máy giặt",
    7290,
    { "Khối lượng giặt": "9 Kg", "Kiểu máy": "Cửa trước", "Thời gian bảo hành": "2 năm" },
    {},
    [{ color: "Trắng" }],
  ),
  product("Máy giặt Kiwa 12kg WT12", "Máy giặt", 8990, { "Khối lượng giặt": "12 Kg", "Kiểu máy": "Cửa trên" }),
  product(
    "Chuột không dây Miko M2",
    "Phụ kiện",
    190,
    {},
    { description: "Dùng một viên pin AA. Không có bluetooth, chỉ kèm đầu thu USB." },
    [{ color: "Đen" }, { color: "Hồng" }],
  ),
  product("Balo laptop Miko 15.6 inch", "Phụ kiện", 350, {}, { description: "Vải polyester chống thấm." }),
];
