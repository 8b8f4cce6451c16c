import { advise, adviseSize, describeProduct, showOrFit } from "./catalog/advice.js";
import { placeOrder } from "./catalog/place-order.js";
import { browse, showCheaper, stockWithStaff } from "./catalog/show-products.js";
import type { Action } from "./flow/action.js";
import { neverMind } from "./flow/never-mind.js";
import { runFlow } from "./flow/run-flow.js";
import { answerFromPages } from "./pages.js";
import { bankDetails, checkTransfer, paymentMethods, paymentStatus } from "./payment/payments.js";
import { useTool } from "./reasoning/use-tool.js";
import { cancelOrder } from "./shipping/cancel-order.js";
import { changeAddress } from "./shipping/change-address.js";
import { deliveryCoverage, deliveryQuote } from "./shipping/delivery-quote.js";
import { keepOrder, lateOrder, orderStatus } from "./shipping/order-status.js";
import type { Skill } from "./skill.js";
import { sayItsLine } from "./small-talk.js";
import { requestReturn } from "./support/request-return.js";
import { returnPolicy, shopAddress, shopContact, shopHours } from "./support/shop-info.js";
import { callStaff, noMedicalAdvice, staffWithOrder } from "./support/staff.js";

/** A skill, and the tool that a specialist must have to take it over from another. */
export interface SkillEntry {
  run: Skill;
  needs?: string;
}

const needing = (needs: string | undefined, skills: Record<string, Skill>): [string, SkillEntry][] =>
  Object.entries(skills).map(([name, run]) => [name, { run, needs }]);

/** Every skill, by the name that `dialogs/intents.yaml` knows it by. An action's skill has the action's name. */
export const SKILLS = new Map<string, SkillEntry>([
  ...needing(undefined, {
    say: sayItsLine,
    never_mind: neverMind,
    call_staff: callStaff,
    no_medical_advice: noMedicalAdvice,
  }),
  ...needing("search_policies", {
    pages: answerFromPages,
    payment_methods: paymentMethods,
    return_policy: returnPolicy,
  }),
  ...needing("shop_info", { shop_address: shopAddress, shop_hours: shopHours, shop_contact: shopContact }),
  ...needing("delivery_quote", { delivery_quote: deliveryQuote, delivery_coverage: deliveryCoverage }),
  ...needing("my_orders", {
    order_status: orderStatus,
    late_order: lateOrder,
    keep_order: keepOrder,
    staff_with_order: staffWithOrder,
    payment_status: paymentStatus,
    bank_details: bankDetails,
    check_transfer: checkTransfer,
  }),
  ...needing("search_products", {
    show_products: showOrFit,
    show_cheaper: showCheaper,
    stock_with_staff: stockWithStaff,
    browse,
    describe_product: describeProduct,
    advise,
    advise_size: adviseSize,
  }),
  ...[cancelOrder, changeAddress, requestReturn, placeOrder, useTool].flatMap((action: Action) =>
    needing(action.name, { [action.name]: runFlow(action) }),
  ),
]);
