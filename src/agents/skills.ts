import { advise, adviseSize, describeProduct } from "./catalog/advice.js";
import { placeOrder } from "./catalog/place-order.js";
import { browse, showCheaper, showProducts, stockWithStaff } from "./catalog/show-products.js";
import { runFlow } from "./flow/run-flow.js";
import { answerFromPages } from "./pages.js";
import { bankDetails, checkTransfer, paymentMethods, paymentStatus } from "./payment/payments.js";
import { cancelOrder } from "./shipping/cancel-order.js";
import { changeAddress } from "./shipping/change-address.js";
import { deliveryCoverage, deliveryQuote } from "./shipping/delivery-quote.js";
import { keepOrder, lateOrder, orderStatus } from "./shipping/order-status.js";
import type { Skill } from "./skill.js";
import { sayItsLine } from "./small-talk.js";
import { requestReturn } from "./support/request-return.js";
import { returnPolicy, shopAddress, shopContact, shopHours } from "./support/shop-info.js";
import { callStaff, noMedicalAdvice, staffWithOrder } from "./support/staff.js";

/** Every skill, by the name that `dialogs/intents.yaml` knows it by. A flow's skill has its action's name. */
export const SKILLS: Record<string, Skill> = {
  pages: answerFromPages,
  say: sayItsLine,
  call_staff: callStaff,
  staff_with_order: staffWithOrder,

  payment_methods: paymentMethods,
  payment_status: paymentStatus,
  bank_details: bankDetails,
  check_transfer: checkTransfer,

  order_status: orderStatus,
  late_order: lateOrder,
  keep_order: keepOrder,
  delivery_quote: deliveryQuote,
  delivery_coverage: deliveryCoverage,
  cancel_order: runFlow(cancelOrder),
  change_address: runFlow(changeAddress),

  show_products: showProducts,
  show_cheaper: showCheaper,
  stock_with_staff: stockWithStaff,
  browse,
  describe_product: describeProduct,
  advise,
  advise_size: adviseSize,
  place_order: runFlow(placeOrder),

  return_policy: returnPolicy,
  shop_address: shopAddress,
  shop_hours: shopHours,
  shop_contact: shopContact,
  no_medical_advice: noMedicalAdvice,
  request_return: runFlow(requestReturn),
};
