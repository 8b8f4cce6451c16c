import { describe, expect, it } from "vitest";
import { foldAccents } from "../../src/language/accents.js";
import { Gazetteer } from "../../src/language/gazetteer/gazetteer.js";
import { districtsAndWards } from "../../src/language/gazetteer/official.js";
import { alsoBare, bothWays, lexicon } from "./reading.js";

// The places are real. The houses, people and phone numbers are made up and model-written.

const gazetteer = new Gazetteer(lexicon.lists);

describe("locating an address", () => {
  it.each(
    bothWays([
      ["9 Trần Phú, phường Lộc Thọ, thành phố Nha Trang, tỉnh Khánh Hoà", "Khánh Hòa"],
      ["31 Võ Thị Sáu, phường Xuân Hòa, TP.HCM", "Hồ Chí Minh"],
      ["6/2 Cô Giang f2 q.4", "Hồ Chí Minh"],
      ["lô C Cát Lái Q2", "Hồ Chí Minh"],
      ["77 Lạch Tray Ngô Quyền HP", "Hải Phòng"],
      ["15 Yersin TDM", "Hồ Chí Minh"],
      ["kp2 tx Phú Mỹ BR-VT", "Hồ Chí Minh"],
      ["ấp 4 Châu Thành TG", "Đồng Tháp"],
      ["Châu Thành, Bến Tre", "Vĩnh Long"],
      ["8 Lê Duẩn tpvinh", "Nghệ An"],
      ["Qui Nhơn", "Gia Lai"],
      ["buôn Sút, Cư Mgar", "Đắk Lắk"],
      ["xã Diễn Hạnh", "Nghệ An"],
      ["An Thạnh 3 Cù Lao Dung", "Cần Thơ"],
      ["Dương Nội Hà Đông", "Hà Nội"],
      ["Hàm Thuận Bắc", "Lâm Đồng"],
      ["Côn Đảo", "Hồ Chí Minh"],
      ["Mũi Né", "Lâm Đồng"],
      ["tỉnh Vũng Tàu", "Hồ Chí Minh"],
      ["Nam Định, Hải Hậu, xóm 3", "Ninh Bình"],
      ["xa ha i ta y huye n ha i ha u ti nh nam đi nh", "Ninh Bình"],
      ["thị trấn Chợ Mới, Kiên Lương, Kiên Gaing", "An Giang"],
      ["4 Bà Triệu, Tuyen Qang", "Tuyên Quang"],
      ["thôn 5 Ea Kar", "Đắk Lắk"],
    ]),
  )("finds %s in %s", (address, province) => {
    expect(gazetteer.locate(address)?.province).toBe(province);
  });

  it.each(
    bothWays([
      ["210 Hải Phòng, Thanh Khê", "Đà Nẵng"],
      ["102 phố Huế, Hai Bà Trưng", "Hà Nội"],
      ["40 Điện Biên Phủ Ba Đình", "Hà Nội"],
      ["huyện Quảng Ninh", "Quảng Trị"],
      ["huyện Quảng Ninh tỉnh Quảng Bình", "Quảng Trị"],
      ["thôn 2 An Dương Hải Phòng", "Hải Phòng"],
      ["Hà Giang 0900555123 5 Lê Lợi Yên Khánh", "Ninh Bình"],
      ["3 Quang Trung Gò Vấp tên Thái Bình", "Hồ Chí Minh"],
    ]),
  )("is not misled by a namesake in %s", (address, province) => {
    expect(gazetteer.locate(address)?.province).toBe(province);
  });

  it.each(
    alsoBare([
      "Châu Thành",
      "phường 7",
      "xã Tân Thành",
      "52 Hải Phòng",
      "9B Hai Bà Trưng",
      "đường Hà Nội",
      "14 Đinh Tiên Hoàng",
      "88 Hậu Giang phường Tân Thành",
      "gửi cho anh Vinh nhé",
      "",
    ]),
  )("does not guess at %j", (address) => {
    expect(gazetteer.locate(address)).toBeUndefined();
  });

  it.each([
    ["di an binh duong", "Bình Dương", ["Dĩ An", "Bình Dương", "Hồ Chí Minh"]],
    ["phu quoc", "Phú Quốc", ["Phú Quốc", "Kiên Giang", "An Giang"]],
    ["bmt", "Buôn Ma Thuột", ["Buôn Ma Thuột", "Đắk Lắk"]],
    ["q7 sg", "Quận 7", ["Quận 7", "Hồ Chí Minh"]],
    ["hn", "Hà Nội", ["Hà Nội"]],
    ["Tam Dương", "Tam Dương", ["Tam Dương", "Vĩnh Phúc", "Phú Thọ"]],
  ])("spells %s as a delivery zone would", (address, name, within) => {
    expect(gazetteer.locate(address)).toMatchObject({ name, within });
  });

  it("finds wards from all over the country, typed with no diacritics, titles or commas", () => {
    const wards = districtsAndWards((name) => name).filter(({ level }, at) => level === "ward" && at % 20 === 0);
    const missed = wards.filter(({ name, district, former = "", province }) => {
      const found = gazetteer.locate(foldAccents(`1 Lê Lợi ${name} ${district} ${former}`));
      return found?.province !== province;
    });
    expect(wards.length).toBeGreaterThan(500);
    expect(missed).toEqual([]);
  });
});

describe("names among words", () => {
  const namesIn = (text: string): string[] => {
    const words = lexicon.words(text);
    return gazetteer
      .namesIn(words)
      .map(({ from, to, level }) => `${level} ${text.slice(words[from]?.start, words[to - 1]?.end)}`);
  };

  it("gives each level that a name has", () => {
    expect(namesIn("gui ve ben nghe q1, soc trang")).toEqual(
      expect.arrayContaining(["ward ben nghe", "district q1", "province soc trang", "district soc trang"]),
    );
  });

  it("takes no name across punctuation, against its diacritics or from a bare number", () => {
    expect(namesIn("sóc, trăng")).toEqual([]);
    expect(namesIn("cái rạng")).toEqual([]);
    expect(namesIn("lấy 12")).toEqual([]);
  });
});
