import { accountable } from "./accountable.js";
import { advise, browse, searchGoods, showCheaper } from "./catalog/advise.js";
import { pastAfterword } from "./catalog/afterword.js";
import { tellAttribute } from "./catalog/describe.js";
import { guessGoods } from "./catalog/guess-goods.js";
import { placeOrder } from "./catalog/place-order.js";
import { showPhotos } from "./catalog/show-photos.js";
import { adviseSize } from "./catalog/size-advice.js";
import { withSizeNote } from "./catalog/size-notes.js";
import {
  tellBranchStock,
  tellOverview,
  tellPrice,
  tellRestock,
  tellStock,
  tellVariants,
} from "./catalog/tell-goods.js";
import type { Action } from "./flow/action.js";
import { neverMind } from "./flow/never-mind.js";
import { whetherAllowed } from "./flow/on-order.js";
import { runFlow } from "./flow/run-flow.js";
import { answerFromPages, showPassage } from "./pages.js";
import { haggle } from "./payment/haggle.js";
import { bankDetails, checkTransfer, paymentMethods, paymentStatus } from "./payment/payments.js";
import { useTool } from "./reasoning/use-tool.js";
import { tellCode, tellPromotions } from "./selling/promotions.js";
import { dropNotice, noteRestock } from "./selling/restock-notice.js";
import { cancelOrder } from "./shipping/cancel-order.js";
import { changeAddress } from "./shipping/change-address.js";
import { deliveryCoverage, deliveryInTime } from "./shipping/delivery-quote.js";
import { keepOrder, lateOrder, orderStatus } from "./shipping/order-status.js";
import type { Skill } from "./skill.js";
import { askWhatIsMeant, howToOrder, outOfScope, sayItsLine, sayQueued } from "./small-talk.js";
import { requestReturn } from "./support/request-return.js";
import { returnPolicy } from "./support/return-policy.js";
import { shopAddress, shopContact, shopHours } from "./support/shop-info.js";
import { callStaff, noMedicalAdvice, staffWithOrder } from "./support/staff.js";

/** A skill, and the tool that a specialist must have to take it over from another. */
export interface SkillEntry {
  run: Skill;
  needs?: string;
  /** It files nothing, reads no order and changes nothing, so its answer can be drafted, and a model's taken instead. */
  onlyTells?: boolean;
}

const needing = (needs: string | undefined, skills: Record<string, Skill>): [string, SkillEntry][] =>
  Object.entries(skills).map(([name, run]) => [name, { run, needs }]);
const telling = (needs: string | undefined, skills: Record<string, Skill>): [string, SkillEntry][] =>
  needing(needs, skills).map(([name, entry]) => [name, { ...entry, onlyTells: true }]);

export const ACTIONS: Action[] = [cancelOrder, changeAddress, requestReturn, placeOrder, useTool];

/** Every skill, by the name that `dialogs/intents.yaml` knows it by. An action's skill has the action's name. */
export const SKILLS = new Map<string, SkillEntry>([
  ...telling(undefined, {
    say: sayItsLine,
    how_to_order: howToOrder,
    say_queued: sayQueued,
    ask_what_is_meant: askWhatIsMeant,
    out_of_scope: outOfScope,
    show_passage: showPassage,
  }),
  ...needing(undefined, {
    never_mind: neverMind,
    call_staff: callStaff,
    no_medical_advice: noMedicalAdvice,
  }),
  ...telling("search_policies", {
    pages: answerFromPages,
    haggle,
    promotions: tellPromotions,
    promotion_code: tellCode,
    payment_methods: paymentMethods,
    return_policy: returnPolicy,
  }),
  ...telling("shop_info", { shop_address: shopAddress, shop_hours: shopHours, shop_contact: shopContact }),
  ...telling("delivery_quote", { delivery_quote: deliveryInTime, delivery_coverage: deliveryCoverage }),
  ...needing("my_orders", {
    order_status: orderStatus,
    late_order: lateOrder,
    keep_order: keepOrder,
    can_cancel: whetherAllowed("cancel_order", ["cancel_order", "change_address"]),
    can_return: whetherAllowed("request_return", ["exchange_request", "return_request"]),
    staff_with_order: staffWithOrder,
    payment_status: paymentStatus,
    bank_details: bankDetails,
    check_transfer: checkTransfer,
  }),
  ...telling("search_products", {
    tell_price: pastAfterword(accountable(tellPrice)),
    tell_stock: pastAfterword(accountable(tellStock)),
    tell_variants: pastAfterword(accountable(tellVariants)),
    tell_attribute: pastAfterword(accountable(tellAttribute)),
    tell_overview: pastAfterword(accountable(tellOverview)),
    tell_restock: accountable(tellRestock),
    tell_branch_stock: accountable(tellBranchStock),
    search_goods: accountable(searchGoods),
    guess_goods: guessGoods,
    show_cheaper: showCheaper,
    show_photos: accountable(showPhotos),
    browse: accountable(browse),
    advise,
    advise_size: withSizeNote((job) => adviseSize(job, tellStock)),
  }),
  ...needing("search_products", { restock_notice: noteRestock, drop_notice: dropNotice }),
  ...ACTIONS.flatMap((action) => needing(action.name, { [action.name]: runFlow(action) })),
]);
