import { afterAll, describe, expect, it } from "vitest";
import { editsAmong } from "../../src/dialogue/cart-verbs.js";
import { atSecondLook } from "../../src/dialogue/second-look.js";
import { Step } from "../../src/dialogue/step.js";
import { emptyState } from "../../src/domain/memory.js";
import { FileBackEnd } from "../../src/shop/files/file-back-end.js";
import { ShopFolder } from "../../src/shop/folder/folder.js";
import { DEMO_SHOP } from "../support/scratch.js";
import { commandsOf, intents, lexicon, testRules } from "../understanding/notation.js";

const backEnd = await FileBackEnd.open(await ShopFolder.open(DEMO_SHOP, lexicon), lexicon);
afterAll(() => backEnd.close());

const PRODUCT = "Áo hoodie nỉ unisex";

const afterQuestion = (intent, subject) => ({
  last: { subject },
  shopping: { view: { listed: [], inView: { product: PRODUCT } }, asked: [{ intent, text: "", item: {} }] },
});
const inMatter = (intent, awaits) => ({ frames: [{ kind: "order", intent, awaits }], last: { isOfFrame: true } });

function looked(command, state) {
  const { kind, intent } = atSecondLook(
    command,
    new Step({ ...emptyState(), ...state }, { intents, catalog: backEnd.catalog }),
  );
  return kind === "unclear" ? kind : intent;
}

const meantIn = (state) => (given) => looked(commandsOf(given)[0], state);

describe("with a cart open", () => {
  testRules(meantIn({ frames: [{ kind: "purchase", lines: [{ product: PRODUCT }] }] }), {
    "a way to pay that is only named is chosen": [
      "bank_details: chuyển khoản nha → choose_payment",
      "bank_details: chuyển khoản được không → bank_details",
    ],
    "other goods take a line's place only when some word says so": [
      "change_item: [g túi tote] [o kem] → buy",
      "change_item: [g túi tote] → mention",
      "change_item: đổi qua [g túi tote] → change_item",
    ],
    "a doubtful removal that only has a value sets it": [
      "remove_item?: cái [g hoodie] để [o L] → change_item",
      "remove_item?: bỏ cái [o L] → remove_item",
    ],
  });
});

describe("when the bot has asked for a purchase's details", () => {
  testRules(meantIn({ frames: [{ kind: "purchase", lines: [] }], last: { isOfFrame: true } }), {
    "a guess that nothing bears out is no reading": [
      "give_contact?: để chị hỏi ổng đã → unclear",
      "give_contact?: [name Thu Loan] → give_contact",
      "order_status?: lẹ lẹ nha → unclear",
      "order_status?: còn cái đơn kia nữa → order_status",
    ],
  });
});

describe("in a first message", () => {
  testRules(meantIn({}), {
    "trouble is not given a name that is only a guess": [
      "missing_item?: mở ra thấy kỳ kỳ → order_problem",
      "missing_item: mở ra không thấy cái nón → missing_item",
    ],
  });
});

describe("while goods are asked about", () => {
  testRules(meantIn(afterQuestion("product_price", "goods")), {
    "a negated verb orders nothing, unless the negator ends a question": [
      "buy: chị không mua đâu → refuse",
      "buy: còn không chốt cho chị → buy",
    ],
    "goods, a place and a wish are an order": [
      "shipping_fee?: gửi chị cái [g hoodie] về [place Huế] → buy",
      "shipping_fee?: gửi chị cái [g hoodie] về [place Huế] bao nhiêu → shipping_fee",
    ],
    "a size that is tight wants advice, and no exchange": [
      "exchange_request: size [o M] sợ chật → size_advice",
      "exchange_request: mới nhận mà size [o M] chật → exchange_request",
    ],
    "a fault is not guessed at": [
      "damaged_item?: vải nhìn mỏng ghê → unclear",
      "damaged_item?: mở ra thấy vải mỏng ghê → order_problem",
    ],
  });
});

describe("when an order's code is asked for", () => {
  testRules(meantIn(inMatter("order_late", "proof")), {
    "what looks like thanks or like nothing goes on with the story": [
      "thanks?: trông cậy vào em đó → no_code",
      "vague: coi giùm cái → no_code",
      "thanks: cảm ơn em → thanks",
    ],
    "goods that do not fit are to be exchanged": [
      "size_advice: tui nặng [body 52kg] mà mặc không vừa → exchange_request",
      "size_advice: tui nặng [body 52kg] thì mặc size nào → size_advice",
    ],
  });
});

it("an unclear question on cost, during a return, is on the cost of that", () => {
  const [command] = commandsOf("shipping_fee?: có tốn gì không");
  const unclear = { ...command, kind: "unclear", guesses: ["shipping_fee", "return_policy"] };

  expect(looked(unclear, inMatter("return_request", "reason"))).toBe("return_policy");
  expect(looked(unclear, inMatter("order_late", "proof"))).toBe("unclear");
});

it.each([
  ["a call for staff", "for_staff", { last: { subject: "staff" } }],
  ["an order", "order_status", { last: { subject: "order" }, claim: { code: "DH10234" } }],
  ["a question on refunds", "refund_policy", afterQuestion("refund_policy", "other")],
  ["a question on price", "store_hours", afterQuestion("product_price", "goods")],
])("a bare when, after %s, is %s", (_, intent, state) => {
  expect(meantIn(state)("store_hours?: chừng nào vậy")).toBe(intent);
});

it.each([
  ["[g hoodie] [o xám] nghen, có quà thì gọi 0912555047", ["add"]],
  ["[g hoodie] nghen, có quà thì gọi 0912555047", []],
])("an unclear %s edits the cart by %j", (text, verbs) => {
  const unclear = { ...commandsOf(`voucher?: ${text}`)[0], kind: "unclear", guesses: ["voucher", "buy"] };
  const step = new Step(emptyState(), { intents, catalog: backEnd.catalog });

  expect(editsAmong([unclear], step).map(({ verb }) => verb)).toEqual(verbs);
});
