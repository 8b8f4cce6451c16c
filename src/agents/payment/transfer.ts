import { Banks, QRPay } from "vietnam-qr-pay";
import { codeKey, type Order } from "../../domain/order.js";
import type { Answer } from "../../domain/request.js";
import { formatMoney } from "../../language/format.js";
import { answered, bulleted } from "../answers.js";
import type { Turn } from "../skill.js";

/** The shop's account and a VietQR code. For an order, the code fills in the amount and the note. */
export function transferDetails({ shop, voice }: Turn, order?: Pick<Order, "code" | "total">): Answer | undefined {
  const { bank } = shop.profile;
  if (!bank) return undefined;
  const note = order && codeKey(order.code);
  const details = {
    bank: Banks.find(({ bin }) => bin === bank.bin)?.shortName ?? bank.bin,
    account: bank.account,
    holder: bank.holder,
    ...(order && { amount: formatMoney(order.total) }),
    note: note ?? voice.say("transfer.anyCode"),
  };
  const facts = Object.entries(details).map(([name, value]) => ({ name: voice.say(`card.fact.${name}`), value }));
  const qr = QRPay.initVietQR({
    bankBin: bank.bin,
    bankNumber: bank.account.replace(/\s/g, ""),
    amount: order && String(order.total),
    purpose: note,
  }).build();
  return {
    ...answered(voice.say("transfer.details"), bulleted(facts.map(({ name, value }) => `${name}: ${value}`))),
    cards: [{ kind: "transfer", title: voice.say(order ? "card.transfer" : "card.anyTransfer"), facts, qr }],
  };
}
