import { describe, expect, it } from "vitest";
import { Placeholders } from "../../src/llm/placeholders.js";
import { reader } from "./reading.js";

describe("placeholders", () => {
  it.each([
    ["gọi 0912 345 678 nhé", "gọi [PHONE_1] nhé"],
    ["tên Trần Thu Hà, 0912345678, 14 Lê Duẩn, Đà Nẵng", "tên [NAME_1], [PHONE_2], [ADDRESS_3]"],
    ["mail thu.ha+shop@example.com ạ", "mail [EMAIL_1] ạ"],
    ["0912345678@example.com", "[EMAIL_1]"],
    ["số bên Úc +61 412 345 678", "số bên Úc [NUMBER_1]"],
    ["0912345678 hay 0912345678", "[PHONE_1] hay [PHONE_1]"],
    ["đơn DH10555 giá 129.000.000đ ship Hà Nội", "đơn DH10555 giá 129.000.000đ ship Hà Nội"],
  ])("hides the details in %j, and puts them back", (text, hidden) => {
    const placeholders = new Placeholders(reader);
    expect(placeholders.hide(text)).toBe(hidden);
    expect(placeholders.restore(hidden)).toBe(text);
  });

  it.each([
    ["Lê Duẩn đặt hôm qua", "[NAME_1] đặt hôm qua"],
    ["lê duẩn đặt hôm qua", "[NAME_2] đặt hôm qua"],
    ["giao về 14 Lê Duẩn, Đà Nẵng", "giao về [ADDRESS_2]"],
  ])("hides a known name, and the whole of an address that holds it, in %j", (text, hidden) => {
    const placeholders = new Placeholders(reader, [{ kind: "name", value: "Lê Duẩn" }]);
    expect(placeholders.hide(text.normalize("NFD"))).toBe(hidden);
  });

  it("never gives a secret back, and leaves a placeholder that it did not make", () => {
    const placeholders = new Placeholders(reader);
    expect(placeholders.restore(`${placeholders.hide("otp 482913")} [PHONE_9]`)).toBe("otp •••• [PHONE_9]");
  });
});
