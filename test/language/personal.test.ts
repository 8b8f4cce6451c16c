// The messages and people here are made up and model-written.
import { describe, expect, it } from "vitest";
import { SplitSecrets } from "../../src/conversation/admission/split-secrets.js";
import { Reader } from "../../src/language/reader.js";
import { Placeholders } from "../../src/llm/placeholders.js";
import { anonymise } from "../../src/staff/teaching/anonymise.js";
import { LocalEvents } from "../../src/store/local-events.js";
import { dialogsOf } from "../support/bot.js";

const reader = new Reader(dialogsOf().lexicon);

describe("a password", () => {
  it.each([
    ["tk vanmac, mk: Meo@2031! vào không được", "tk vanmac, mk: •••• vào không được"],
    ["mk:hoacucvang", "mk:••••"],
    ["MK là bongsen778 nha", "MK là •••• nha"],
    ["mật khẩu tài khoản của em là 19052001", "mật khẩu tài khoản của em là ••••"],
    ["mat khau Song#Huong9", "mat khau ••••"],
    ["pass = #traxanh, shop xem giúp", "pass = ••••, shop xem giúp"],
    ["my password is tulip_garden", "my password is ••••"],
  ])("is masked in %j, however often it is read", (typed, kept) => {
    expect([reader.read(typed).text, reader.read(kept).text]).toEqual([kept, kept]);
  });

  it.each([
    "mk 1m62 54kg mặc size gì",
    "sđt của mk: 0935555761",
    "mk muốn mua áo",
    "mk 0935555761 nha",
    "địa chỉ mk: 145/2 Me Chua, Huế",
    "em quên mật khẩu rồi",
    "pass 200k được không",
  ])("is not seen in %j", (typed) => expect(reader.read(typed).text).toBe(typed));

  it("is masked when it follows its label in a message of its own", () => {
    const secrets = new SplitSecrets({ reader }, new LocalEvents());
    const send = (text: string) => secrets.mask({ id: text, conversation: "c", customer: "c", text }).text;

    expect(["mật khẩu của mình là", "Bap@rang55", "cảm_ơn"].map(send)).toEqual([
      "mật khẩu của mình là",
      "••••",
      "cảm_ơn",
    ]);
  });
});

describe("a provider and the teaching list", () => {
  const outputs = (text: string) => [new Placeholders(reader).hide(text), anonymise(text, reader)];

  it.each([
    ["hôm qua Lưu Bảo Trâm có ghé lấy đồ chưa", /Lưu|Trâm/],
    ["kiểm tra giúp nguyễn thị bích hợp với", /nguyễn|bích|hợp/],
    ["tran van khoi hoi ve cai ao", /tran|khoi/],
    ["mình ở căn 17.08 tòa S3 Sen Vàng Park có lên tận nơi không", /17|S3|Sen|Park/],
    ["để ở P1504 chung cư Bàu Sen được không", /1504|Bàu/],
    ["phong 902 block C cu xa Thanh Da nhe", /902|Thanh Da/],
    ["nhắn mình qua https://www.facebook.com/profile.php?id=4471 nhé", /facebook|4471/],
    ["fb.com/van.mac.77 hoặc ig @van_mac", /van.mac/],
  ])("get nothing personal from %j", (text, personal) => {
    for (const output of outputs(text)) expect(output).not.toMatch(personal);
  });

  it.each([
    "ship về Hồ Chí Minh mất mấy ngày",
    "phòng 20m2 thì dùng máy lạnh nào",
    "mai lại ghé shop được không",
    "tủ giày 5 tầng còn không",
    "quạt trần loại nào êm",
  ])("still get all of %j", (text) => expect(outputs(text)).toEqual([text, text]));
});
