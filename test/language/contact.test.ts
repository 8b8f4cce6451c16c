import { describe, expect, it } from "vitest";
import { foldAccents } from "../../src/language/accents.js";
import { alsoBare, bothWays, found, lexicon } from "./reading.js";

describe("places", () => {
  it.each(
    bothWays([
      ["ship đi Ninh Bình", "Ninh Bình"],
      ["đi Ninh Bình mấy ngày", "Ninh Bình"],
      ["gửi đi An Giang", "An Giang"],
      ["giao Thủy Nguyên", "Hải Phòng"],
      ["ship Dĩ An", "Hồ Chí Minh"],
      ["ship về Bình Dương", "Hồ Chí Minh"],
      ["mình ở Hà Giang", "Tuyên Quang"],
      ["Bà Rịa Vũng Tàu", "Hồ Chí Minh"],
      ["thế Đà Nẵng thì sao", "Đà Nẵng"],
      ["ship ra HN", "Hà Nội"],
      ["tp.hcm", "Hồ Chí Minh"],
      ["ở Q.7", "Hồ Chí Minh"],
      ["quận 10 bao lâu", "Hồ Chí Minh"],
      ["về Huế", "Huế"],
      ["Hoà Bình", "Phú Thọ"],
      ["Đăk Lăk", "Đắk Lắk"],
      ["ship ra Côn Đảo", "Hồ Chí Minh"],
      ["Thanh Xuân", "Hà Nội"],
      ["Đống Đa Hà Nội", "Hà Nội"],
      ["deliver to Saigon", "Hồ Chí Minh"],
    ]),
  )("reads %j", (text, province) => {
    expect(found("place", text).at(-1)).toMatchObject({ province });
  });

  it("knows all 34 provinces and their former names, after any cue, with or without diacritics", () => {
    expect(Object.keys(lexicon.lists.places)).toHaveLength(34);
    for (const [province, { formerly }] of Object.entries(lexicon.lists.places)) {
      const texts = [province, ...formerly].flatMap((name) =>
        ["đi", "về", "giao", "ở", "ra"].map((cue) => `${cue} ${name} mất mấy ngày`),
      );
      for (const text of alsoBare(texts)) expect(found("place", text), text).toMatchObject([{ province }]);
    }
  });

  it.each(
    alsoBare([
      "cod là gì",
      "cho xin mã vận đơn",
      "mặc đi ăn cưới",
      "mua con dao",
      "lấy quần 3 cái",
      "tuổi thanh xuân",
      "còn là gì nữa",
    ]),
  )("finds none in %j", (text) => {
    expect(found("place", text)).toEqual([]);
  });
});

describe("addresses", () => {
  it.each(
    bothWays([
      ["12 Lê Lợi, Quận 1, TP.HCM", "12 Lê Lợi, Quận 1, TP.HCM", "Hồ Chí Minh"],
      ["giao về số 8 Trần Phú, Hà Đông nhé", "số 8 Trần Phú, Hà Đông", "Hà Nội"],
      ["số 5 ngõ 20 Cát Linh, Đống Đa, Hà Nội", "số 5 ngõ 20 Cát Linh, Đống Đa, Hà Nội", "Hà Nội"],
      ["45/6/2 Võ Văn Tần P.5 Q.3", "45/6/2 Võ Văn Tần P.5 Q.3", "Hồ Chí Minh"],
      ["đổi sang 200 Nguyễn Thị Minh Khai quận 3 giúp mình", "200 Nguyễn Thị Minh Khai quận 3", "Hồ Chí Minh"],
      ["7 Lý Thường Kiệt, Cà Mau", "7 Lý Thường Kiệt, Cà Mau", "Cà Mau"],
      ["19 Điện Biên Phủ, Đà Nẵng", "19 Điện Biên Phủ, Đà Nẵng", "Đà Nẵng"],
      ["3 Hòa Bình, Tân Phú", "3 Hòa Bình, Tân Phú", "Hồ Chí Minh"],
      ["90 Kim Mã, Ba Đình", "90 Kim Mã, Ba Đình", "Hà Nội"],
      ["301 Cách Mạng Tháng 8, quận 10", "301 Cách Mạng Tháng 8, quận 10", "Hồ Chí Minh"],
      ["tổ 6 Quang Trung, Uông Bí", "tổ 6 Quang Trung, Uông Bí", "Quảng Ninh"],
      [
        "thôn Đoài, xã Tam Giang, huyện Yên Phong, tỉnh Bắc Ninh",
        "thôn Đoài, xã Tam Giang, huyện Yên Phong, tỉnh Bắc Ninh",
        "Bắc Ninh",
      ],
      ["ấp 2 xã Mỹ Hạnh, Long An ạ", "ấp 2 xã Mỹ Hạnh, Long An", "Tây Ninh"],
      ["đường Hùng Vương, phường Lộc Thọ, Nha Trang", "đường Hùng Vương, phường Lộc Thọ, Nha Trang", "Khánh Hòa"],
      ["căn 1205 tòa B chung cư Sao Mai, Gò Vấp", "căn 1205 tòa B chung cư Sao Mai, Gò Vấp", "Hồ Chí Minh"],
      [
        "địa chỉ: 6 Phan Chu Trinh\nphường Vạn Thạnh\nKhánh Hòa\nsđt 0912345678",
        "6 Phan Chu Trinh, phường Vạn Thạnh, Khánh Hòa",
        "Khánh Hòa",
      ],
      ["0912345678 31 Hàng Bạc Hoàn Kiếm", "31 Hàng Bạc Hoàn Kiếm", "Hà Nội"],
      ["14 Lê Duẩn Đà Nẵng 0912345678", "14 Lê Duẩn Đà Nẵng", "Đà Nẵng"],
      ["14 Lê Duẩn Đà Nẵng chứ không phải Hà Nội", "14 Lê Duẩn Đà Nẵng", "Đà Nẵng"],
      ["14 Lê Duẩn, Hà Nội, Vinh 0912345678", "14 Lê Duẩn, Hà Nội", "Hà Nội"],
      ["địa chỉ Hà Nội, Cầu Giấy, số 9 đường Xuân Thủy", "Hà Nội, Cầu Giấy, số 9 đường Xuân Thủy", "Hà Nội"],
      ["22 Bến Vân Đồn, quận 4", "22 Bến Vân Đồn, quận 4", "Hồ Chí Minh"],
      ["giao tới 27 Nguyễn Huệ nhé", "27 Nguyễn Huệ", undefined],
      ["giao về 5 Trần Hưng Đạo giúp em", "5 Trần Hưng Đạo", undefined],
      ["địa chỉ mới là 88 đường Láng nha shop", "88 đường Láng", undefined],
      ["gửi về số 4 đường Hai Bà Trưng", "số 4 đường Hai Bà Trưng", undefined],
      ["16 Lê Lai, phường Bến Thành", "16 Lê Lai, phường Bến Thành", undefined],
    ]),
  )("reads %j", (text, address, province) => {
    const read = found("address", text).map((entity) => [foldAccents(entity.text), entity.province]);
    expect(read).toEqual([[foldAccents(address), province]]);
  });

  it.each(
    alsoBare([
      "ship 2 cái về Hà Nội",
      "2 ly trà sữa về Cầu Giấy",
      "3 ngày có tới Đà Nẵng không",
      "giao về Hà Nội mất bao lâu",
      "1 quần đen 1 quần xanh",
      "size 38 ship Hà Nội",
      "vải bị xước 1 đường dài",
      "mua 2 tặng 1 áp dụng tới khi nào",
      "địa chỉ shop ở đâu",
      "loại 1 đường may đẹp không",
      "mình ở quận 7 thành phố Hồ Chí Minh",
      "2 đơn của mình đều ở Cần Thơ",
      "iphone 15 ở Hà Nội còn không",
      "giao về quận Hải Châu Đà Nẵng bao lâu",
    ]),
  )("finds none in %j", (text) => {
    expect(found("address", text)).toEqual([]);
  });
});

describe("names", () => {
  it.each(
    bothWays([
      ["tên Lan", "Lan"],
      ["mình tên là Trần Thu Hà nhé", "Trần Thu Hà"],
      ["người nhận: Phạm Quốc Bảo, 0912345678", "Phạm Quốc Bảo"],
      ["tên Thủy ở Biên Hòa", "Thủy"],
      ["tên Hùng sđt 0912345678", "Hùng"],
      ["Đỗ Thị Nga 0912345678 14 Lê Duẩn Đà Nẵng", "Đỗ Thị Nga"],
      ["14 Lê Duẩn, Đà Nẵng\nVũ Đức Long\n0912345678", "Vũ Đức Long"],
      ["0912345678 - Bùi Kim Oanh - 14 Lê Duẩn, Đà Nẵng", "Bùi Kim Oanh"],
      ["my name is Peter", "Peter"],
    ]),
  )("reads %j", (text, name) => {
    expect(found("name", text).map((entity) => foldAccents(entity.text))).toEqual([foldAccents(name)]);
  });

  it.each([
    ["Quỳnh, 0912345678, 14 Lê Duẩn, Đà Nẵng", "Quỳnh"],
    ["mình là Diệu Linh", "Diệu Linh"],
    ["LÊ VĂN TÁM 0912345678", "LÊ VĂN TÁM"],
  ])("goes by the capitals in %j", (text, name) => {
    expect(found("name", text)).toMatchObject([{ text: name }]);
  });

  it.each(
    alsoBare([
      "shop tên gì",
      "ghi tên công ty",
      "tên sản phẩm là gì",
      "đổi tên người khác",
      "mình là khách quen",
      "0912345678 Hà Nội",
      "mai giao nhé 0912345678",
    ]),
  )("finds none in %j", (text) => {
    expect(found("name", text)).toEqual([]);
  });
});
