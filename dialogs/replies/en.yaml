# Every sentence that the bot says in English. The keys are those of vi.yaml.

opener: ""
and: "{first} and {last}"
you: { neutral: you, anh: you, chi: you }
welcome: Hello from {shop}! I'm the shop's automated assistant. I can find products, track orders, quote delivery and help with returns.

modelVoice: Answer in English. Write money like 1.290.000đ and days like 05/01/2027.
introduction: (I'm {shop}'s automated assistant.)

say:
  recipient_noted: I've noted the delivery details. || I've added that.
  wish_noted: I've noted that on the order.
  no_old_details: I can't see the delivery details of your earlier orders.
  waiting: I'll wait. || Sure, send it when you can.
  not_understood: I didn't quite get that. Please put it another way, or ask for a person.
  queued: "I'll do this one straight after: {request}."
  cart_dropped: All right, I won't place the order.
  request_dropped: All right, I've dropped that request and changed nothing.
  greeting: I'm here. What can I do for you? || Yes, I'm listening.
  ping: Sorry to keep you waiting. How can I help? || I'm here. What do you need?
  thanks: Thank you! || You're welcome. Write any time.
  goodbye: Goodbye, see you again! || Bye for now!
  who_are_you: I'm {shop}'s automated assistant, not a person. Say "talk to a human" whenever you want our staff.
  capabilities: I can find products, take an order, track or cancel one, change its address, start a return and answer questions on our policies.
  acknowledge: All right. || OK. Let me know if you need anything else.
  refuse: All right. Write whenever you need me. || All right.
  never_mind: All right, I've stopped and changed nothing. Let me know if you need anything else.
  start_over: Let's start again. What can I help with?
  think_it_over: Take your time, and write when you're ready. || Of course, I'll wait.
  out_of_scope: Sorry, I can't help with that. I only know about {shop}'s products, orders, payment and delivery. For other shop matters, say "talk to a human". || I can't help with that one, but do ask me about our products or your order.
  rate_good: Thank you for the rating!
  rate_bad: I'm sorry that I wasn't more help. If you would like a person, say "talk to a human".
  stale_button: That button was already used or is out of date, so I did nothing. Tell me what you need.
  too_long: That message is too long for me to read. Could you send a shorter one?
  how_to_order: You can order right here. Send me the product, colour, size and quantity, with your name, phone number and address.
  keep_order: All right, I won't cancel it.
  medical_question: I can't advise on illness or medicine. Please ask a doctor or a pharmacist before use.

unclear:
  part: I didn't follow “{words}”.
  long: I didn't quite follow that.
  rejected: Sorry, I misunderstood. Could you tell me a little more?
  sorry: I'm not sure that I understood. || Could you tell me a little more?
  goodsOrOrder: Is it about a product or an order that you've placed? Send me the product's name, or the phone number on the order.
  productOrOrder: Would you like to hear about {name}, or is this about an order?
  ofProduct: Would you like the price of {name}, some advice on it, or to order it?
  choose: "Which do you need: {choices}, or our staff?"

canned:
  too_many: That's more messages than I can keep up with. Please wait a minute and write again, or call {hotline} if it's urgent.
  payment: I can't check payments just now. Please keep your receipt and try again in a few minutes, or call {hotline}.
  shipping: I can't look up orders or delivery just now. Please try again in a few minutes, or call {hotline} if it's urgent.
  catalog: I can't see prices or stock just now. Please try again in a few minutes, or call {hotline}.
  support: I can't handle this just now. Please call {hotline} and our staff will help.
  safety_incident: Please stop using the product and move away from any danger. Call 115 for an injury or 114 for a fire, then call us on {hotline}.
  general: Our system is busy. Please try again in a few minutes, or call {hotline}.

staff:
  noCode:
    fault: I'm sorry about this. I've given our staff everything you told me, so that they can find the order and put it right.
    other: That's fine without a code. I've asked our staff to find the order and get back to you.
    order_late: I've asked our staff to find the order and chase the carrier, and they will get back to you.
    order_unconfirmed: I've asked our staff to find the order and confirm it with you.
    wrong_item: I've asked our staff to check the order and put it right. Please keep the goods as they are, and send a photo.
    damaged_item: I've asked our staff to put it right. If you haven't yet, please send a photo of the fault.
    missing_item: I've asked our staff to check the parcel and deal with what is missing.
    order_status: I've asked our staff to find the order and tell you where it is.
    payment_status: I've asked our staff to find the order and tell you the amount.
    exchange_request: I've passed your exchange to our staff, who will find the order and tell you what to do.
    return_request: I've passed your return to our staff, who will find the order and get back to you.
    cancel_order: I've passed your cancellation to our staff, who will find the order and tell you whether it is in time.
    change_address: I've passed the change of address to our staff, who will find the order and confirm it.
    delivery_request: I've passed your wish to the staff who pack the orders, and they will confirm it.
    order_edit: I've asked our staff to find the order and change it, and they will confirm.
    transfer_made: I've asked our staff to check the transfer. Please keep the receipt and don't pay again.
  for_staff: I've passed that on to our staff. || I've added that for our staff.
  pending: Our staff will answer that here during opening hours ({hours}), and I've passed it on to them. || I have no news yet, and have reminded our staff. They work {hours}; if it's urgent, please call {hotline}.
  callBack: I've asked our staff to call you back.
  restock_alert: I have no date for it, so I've asked our staff to tell you when it is back.
  notedWords: I've added “{words}” for our staff.
  notedPhone: I've given our staff your phone number.
  cart: "In the cart: {items}"
  pickup: You can collect it at {address} ({hours}). I've asked our staff to confirm that it is held for you.
  offer: Would you like me to pass this to our staff?
  talk_to_human: I've called our staff to help you. Meanwhile you can keep asking me, or call {hotline} if it's urgent.
  leaveNumber: You can leave a phone number for them to call back.
  away:
    today: Our staff are off duty now, and will answer from {time} today, Vietnam time.
    tomorrow: Our staff are off duty now, and will answer from {time} tomorrow, Vietnam time.
    later: Our staff are away, and will answer from {time} on {day}, Vietnam time.
    unknown: Our staff are away, so they can't answer you right now.
  overdue: I'm sorry to keep you waiting. None of our staff has been able to join yet.
  busy: They will answer here during opening hours ({hours}). If it's urgent, please call {hotline}.
  noted: I've passed that on to our staff too. || I've noted that for our staff.
  complaint: I'm very sorry about this. I've passed it to our staff as urgent. You can also call {hotline}.
  safety_incident: |-
    Safety first: stop using the product now, and switch off the mains if it is electrical. If anyone is hurt or unwell, call 115 or go to the nearest clinic; for a fire call 114.
    I'm very sorry, and have alerted our staff. Our hotline is {hotline}.
  photo: I can only read text, so I've passed what you sent to our staff.
  stuck: Sorry, I still haven't understood. I've called our staff to help, and you can also call {hotline}.
  never_mind: It has already been filed, so I've told our staff that you want to withdraw it.
  scam_warning: Please don't send money, read out a code or open a link for a stranger. If you have paid, call your bank now. I've alerted our staff, and our hotline is {hotline}.
  withOrder: I've passed your request and the order to our staff, who will get back to you.
  order_late: I'm sorry that it's later than expected. I've asked our staff to check and get back to you.
  delivery_failed: I'm sorry that it hasn't reached you. I've asked our staff to take it up with the carrier and get back to you.
  transfer_made: I've asked our staff to check the transfer for order {code}. Please keep the receipt and don't pay again.
  missing_item: I'm sorry that something is missing. I've asked our staff to check and get back to you.
  keep_order: I've told our staff that you still want this order, and they will confirm.

proof:
  both: Could you give me the order code and the phone number on the order? If you have no code, the number will do.
  code: Could you also give me the order code?
  phone: Could you give me the phone number used for this order?
  ifOrder: Could you give me the order's phone number, and its code if you have it? If it's something else, please tell me a little more.
  ifOwn: If this is about an order of yours, could you give me its code and phone number?
  noMatch: I found no order that matches this code and phone number.
  again: Could you check them and send them again?
  privateChatOnly: Everyone in this group can read this, so please message me in a private chat for orders, purchases and personal details.
  tooManyTries: There have been too many wrong tries, so I've paused order lookups to protect our customers.

status:
  pending: Order {code}, placed on {day}, is waiting for confirmation.
  confirmed: Order {code} is confirmed and being packed.
  shipping: Order {code} is on its way.
  sent: We have completed order {code} and sent it. I have no word on whether it has arrived.
  delivered: Order {code} has been delivered.
  cancelled: Order {code} has been cancelled.
  returned: Order {code} has been returned to the shop.
  unknown: I found order {code}, but I can't tell what stage it is at.
order:
  deliveredOn: It arrived on {day}.
  tracking: The carrier is {carrier}, tracking code {trackingCode}.
  items: "It has ({total} in all):\n{items}"
  recipient: It is for {name}, at {address}.
  usualDays: Delivery to this address usually takes {days} days from dispatch.
  trackingOnly: The tracking code is {trackingCode}.
parcel:
  latest: "The carrier reports: {stage}."
  latestAt: "The carrier reported {ago}: {stage}."
  expectedOn: It is expected on {day}.
  stage: { awaiting_pickup: waiting to be picked up, in_transit: in transit, out_for_delivery: out for delivery,
    delayed: delivery put off, delivery_failed: the delivery attempt failed, delivered: delivered,
    returning: on its way back to the shop, returned: back at the shop, cancelled: the shipment was cancelled,
    trouble: there is a problem with the parcel, unknown: a status that I don't recognise }
ago: { now: a minute or two ago, minutes: "{count} minutes ago", hours: "{count} hours ago", days: "{count} days ago" }
outdated: Our system isn't answering, so this is from {ago} and may have changed.
refused:
  outdated: I can't act on it right now; please try again in a few minutes.
  status_unknown: So I can't act on this request.
requested:
  cancel_order: We have your request to cancel order {code}, and our staff are on it.
  change_address: We have your request to change the address to {address}.
  request_return: We have your return request for order {code}, and our staff are on it.
  place_order: We have your order {code}, which is waiting for confirmation.
  unknown: A request on order {code} has no known result yet, and our staff are checking it.
finished:
  request_return: Our staff have dealt with the return request for order {code}.
  place_order: We have confirmed order {code}.
requestName: { cancel_order: cancellation, change_address: address change, request_return: return, place_order: purchase }
withdrawn: I've withdrawn the {request} request for order {code} and told our staff. If they had already carried it out, they will let you know.
declined:
  notice: I'm sorry, we can't carry out the {request} request for order {code}.
  other: I'm sorry, we can't carry out the request that you sent.
  why: "Our staff say: “{why}”"
  help: For more help, ask for a person here or call {hotline}.
  earlier: We could not carry out the earlier {request} request.

confirm:
  goOnOrDrop: I didn't follow that, so I have done nothing yet. Shall I go on, or drop it?
  remarks: "Note (our staff will look at it and get back to you): “{remarks}”"
  "yes": Confirm
  "no": "No"
  unknown: I sent the request, but our system hasn't confirmed it, so I don't know whether it went through. Our staff will check and tell you; there's no need to send it again.

cancel_order:
  allowed: Order {code} hasn't been cancelled or sent, so it can still be cancelled or redirected. I've changed nothing; tell me if you want me to.
  questionOfAll: Do you confirm cancelling the whole of order {code}?
  partOnly: I can't drop single items, so I've cancelled nothing and asked our staff to change order {code} for you.
  readBack: "Order {code}, {total} in all, has:\n{items}"
  question: Do you confirm cancelling order {code}?
  paid: You have paid {total} for it ({method}).
  ifPaid: If it has been paid, our staff will contact you about the refund.
  refundByStaff: Our staff will contact you about the refund.
  done: Order {code} is cancelled.
  accepted: We have your request to cancel order {code}, and our staff will complete it.
  refused:
    status: Orders can only be cancelled before they go to the carrier, so I can't cancel this one.

change_address:
  recipient: the new recipient is {recipient}
  ask: What is the new address, with house number, street, ward and province?
  readBack: "The new address of order {code} will be: {address}"
  feeSame: The delivery fee stays the same.
  feeChanges: The delivery fee changes from {before} to {after}.
  feeUnknown: Our staff will tell you if the delivery fee changes.
  callFirst: Our staff will first call the number on it to confirm.
  question: Do you confirm this address?
  done: Order {code} now goes to {address}.
  accepted: We have your request to send order {code} to {address}.
  refused:
    status: The address can only be changed while an order is waiting or being packed, so I can't change this one.
    cancel_requested: So I can't change its address.
address:
  province: Which province or city is "{address}" in?

request_return:
  allowed: Order {code} is still within the {days} days for returns. Tell me if you want me to start one.
  either: return or exchange
  swap: "In exchange for: {wanted}, which is in stock."
  swapSoldOut: "In exchange for: {wanted}. That is not available now, so our staff will suggest another way."
  return: return
  exchange: exchange
  items: "Order {code} has:\n{items}"
  whichItems: Which would you like to send back, or is it all of them?
  why: What is the reason for sending back order {code}?
  excluded: "{items} cannot be returned or exchanged."
  readBack: "Here is your {kind} request for order {code}:\n{items}\nReason: “{reason}”"
  question: Do you confirm this {kind} request?
  accepted: We have your request for order {code}. Our staff will tell you how to send it; please keep the goods and their packaging.
  refused:
    status: Only delivered orders can be returned, so I can't start a return.
    window_closed: Returns are accepted within {days} days of delivery, and that has passed for this order.
    no_delivery_date: I can't see when it was delivered, so I can't check the {days}-day window.

place_order:
  otherAddress: Is there another address that we can deliver to?
  outdated: Our system isn't answering, so I can't check stock to place the order. Please try again in a few minutes.
  contact: Could you give me {details}?
  free: free
  backordered: "{name} is on back order, so it will take longer to arrive."
  readBack: |-
    Your order:
    {items}
    Delivery: {fee} (about {days} days)
    Total: {total}, {method}
    For: {name}, {phone}
    Address: {address}
  question: Do you confirm this order?
  done: Your order {code} is placed, {total} in all. Thank you!
  accepted: We have your order {code}, total {total}, and are holding the goods for {hours} hours. Our staff will contact you to confirm it. Thank you!
  unheld:
    large: This is more than I may set aside myself, so our staff will look at it and confirm with you first.
    taken: What is left is being held for other orders that are not confirmed yet, so I can't promise it to you.
    question: Do you confirm sending this request to our staff?
    accepted: I've sent purchase request {code} to our staff. Nothing is held yet, and they will contact you to confirm it.
use_tool:
  readBack: "I will send this request: {what}"
  question: Do you confirm?
  done: Your request has been carried out.
  accepted: We have your request, and our staff will get back to you.
  gone: I can't do that just now.
contact: { name: the recipient's name, phone: a phone number, address: the delivery address }

sorry: I'm sorry about that.
matter:
  other: Let me look at the order.
  cancel_order: Let me see whether it can still be cancelled.
  change_address: Let me see whether the address can still be changed.
  order_status: Let me check the order.
  order_late: I'm sorry that you've waited so long.
  order_unconfirmed: Let me check that the order was taken.
  order_problem: I'll ask our staff to look at the order.
  delivery_failed: I'm sorry that it hasn't reached you. I'll ask our staff to take it up with the carrier.
  delivery_request: I'll pass that to the staff who handle the delivery.
  order_edit: I'll ask our staff to change the order.
  payment_status: Let me see what the order comes to.
  transfer_made: Thank you, I'll ask our staff to check the transfer.
  exchange_request: We take exchanges within {days} days of delivery. Let me look at the order.
  return_request: We take returns within {days} days of delivery. Let me look at the order.
  wrong_item: I'm sorry that it isn't what you ordered.
  missing_item: I'm sorry that something is missing.
  damaged_item: I'm sorry that it's faulty.
supposed:
  other: If this is about an order, I can look it up.
  fault: I'm sorry if something has gone wrong with your order.
  order_late: I'm sorry if it hasn't arrived. Let me check the order.
  order_unconfirmed: If you've already ordered I can check that, and to order more, just send me the product's name or code.
  payment_status: If you have an order, I can see what it comes to.
  exchange_request: If it doesn't suit you, we take exchanges within {days} days of delivery.
  wrong_item: I'm sorry if it isn't what you ordered.
  missing_item: I'm sorry if something is missing.
  damaged_item: I'm sorry if it's faulty.
grievance:
  order_problem: I'm sorry for the trouble. I'll ask our staff to look at the order.
  order_unconfirmed: I'm sorry that nobody has confirmed your order yet.

cart:
  isIt: Do you mean {name}? If it is another, please send me its name or code.
  whichProduct: Which product would you like? Send me its name or code.
  summary: "I have:\n{items}"
  comesTo: It comes to {total}.
  onlyOption: "{name} is left only in {left}. Will that do?"
  whichOptionOfIt: "It comes in {left}. Which {options} would you like?"
  beforeDelivery: That is {goods} before delivery.
  freeDelivery: That is {total}, with free delivery.
  withDelivery: That is {goods} plus {fee} for delivery, {total} in all.
  whichOption: "{name} is in stock in {left}. Which {options} would you like?"
  variantSoldOut: "{name} is sold out, but we still have: {options}. Which would you like?"
  notMade: "We don't have {name}, only: {options}. Which would you like?"
  onlyLeft: We have only {stock} of {name}. Will {stock} do?
  soldOut: "{name} is sold out, so I couldn't add it."
  notSold: We don't have “{wanted}”.
  near: The nearest is {names}.
  noSuchOption: "{name} doesn't come in “{option}”, only in: {options}."
  noOptions: "{name} doesn't come in “{option}”."
  whichInstead: Which would you like?
  notInCart: That isn't in the order.
  severalLines: The order has several items, so I haven't changed any yet.
  whichLine: Could you say that again with the item's name?
  otherDesigns: I can see only one of them, so please send me the name or code of the others.
  secondChoice: Your first choice is sold out, so I have taken the second.
  tooManyLines: I can take 20 lines in one order. Please put the rest in another.
  whatToChange: What should I change? Tell me the right size, colour, quantity or delivery details.
  correct:
    variant: Sorry about that. Which size, colour or quantity should it be?
    address: What is the right address?
    contact: What is the right name or phone number?
  changeOrDrop: Would you like to change the order, or not order after all?

again:
  asAbove: That is all that I have so far.
  whatElse: Could you say more of what you would like to know, or shall I ask our staff?
  answer: Here it is again. || Once more.
  variant: I couldn't tell which you chose. Tap a button, or write something like “black, size M”.
  product: I couldn't tell which product that is. Send its name, code or link, or write “talk to staff”.
  contact: I couldn't make that out. Please write it as “name …, phone …, address …”.
  address: I couldn't make out the address. Please give the number, street, ward and province.
  proof: The code is usually in the confirmation message or on the parcel. If you can't find it, write “no code”.
  items: Please send the item's number, or “all”.
  "yes": I haven't done anything yet. If this is right, tap the button to confirm.
  choice: Please tap one of the buttons below.

delivery:
  quote: Delivery to {place} is {fee} and takes about {days} days.
  free: Delivery of this order to {place} is free and takes about {days} days.
  range: Delivery costs {least} to {most} and takes {days} days, depending on where you are.
  flat: Delivery costs {most} and takes {days} days.
  freeAnywhere: Delivery of this order is free and takes {days} days.
  total: That makes {total} in all.
  noPromise: The exact day is up to the carrier, so I can't promise it.
  reachesFree: At {goods}, delivery is free.
  shortOfFree: Orders from {freeFrom} ship free, which is {short} more.
  freeFrom: Orders from {freeFrom} ship free.
  where: Which province or city is it going to?
  notServed: We don't deliver to {place} yet.

payment:
  paid: Order {code} is paid, {total} ({method}).
  unpaid: Order {code} comes to {total}, and we have no payment on record yet.
  dueOnDelivery: Order {code} is not paid yet; you pay {total} on delivery.
  nothingDue: Order {code} was not paid and is not being delivered, so nothing is due or owed.
  refund_pending: Order {code} ({total} in all) is waiting for its refund.
  refunded: Order {code} ({total} in all) has been refunded.
  unknown: Order {code} comes to {total}; I can't see whether it has been paid.
  codOrTransfer: You can pay cash on delivery (COD) or by bank transfer.
  codOnly: You pay cash on delivery (COD).
method:
  unknown: the method chosen at checkout
  cod: cash on delivery
  bank_transfer: bank transfer
  card: card
  momo: MoMo
  zalopay: ZaloPay
haggle:
  cannot: I can only sell at the listed price, I'm afraid. || I can't lower that price myself.
  wholesale: Only our staff can quote for wholesale or large quantities.
transfer:
  details: "Our bank details:"
  anyCode: your order code or phone number

shop:
  address: We're at {address}. Opening hours are {hours}.
  noBranch: I know of no store in {place}. We're at {address}, and opening hours are {hours}.
  hours: Our opening hours are {hours}.
  contact: Our hotline is {hotline} ({hours}).
  returnWindow: Returns are accepted within {days} days of delivery.
otherwise:
  cancel_policy: An order can be cancelled or redirected while it is waiting or being packed, and not once it is with the carrier.
pages:
  unsure: I don't have a sure answer to that.
  isItThis: We have a section called “{heading}”. Would you like to see it, or talk to our staff?
  isItThese: We have a passage that begins “{heading}”. Would you like to see it, or talk to our staff?
  quote: "{passage}"
  onSubject: "On “{subject}”: {passage}"
  onQuestion: "To “{subject}”: {passage}"
  list: "On “{subject}”:\n{passage}"
  source: (From “{page}”)
  untitled: (From the shop's own pages)
  nothingOn: I have no information on “{words}”.
  nothing: I have no information from the shop on that, and would rather not guess.

card:
  order: Order {code}
  transfer: Scan to pay by transfer
  view: View product
  inStock: In stock
  soldOut: Sold out
  fact: { price: Price, stock: Stock, status: Status, tracking: Tracking, total: Total, bank: Bank,
    account: Account number, holder: Account holder, amount: Amount, note: Note }
  status: { pending: Waiting, confirmed: Confirmed, shipping: On its way, sent: Sent, delivered: Delivered, cancelled: Cancelled,
    returned: Returned, unknown: Unknown }
  requested: { cancel_order: Cancellation requested, change_address: New address requested,
    request_return: Return requested, place_order: Waiting }

label:
  show_passage: Show it
  wants_change: Change it
  resume: Go on
  checkout: Go on
  never_mind: Don't order
  order_problem: A problem with an order
  payment: Payment
  shipping: Delivery
  catalog: Products
  support: Something else
  payment_methods: Ways to pay
  bank_details: Bank details
  transfer_made: Check my transfer
  payment_status: My order's payment
  refund_status: My refund
  instalments: Instalments
  voucher: Discount codes
  order_status: Track my order
  order_late: My order is late
  delivery_request: Delivery request
  order_edit: Change my order
  shipping_fee: Delivery fee
  delivery_time: Delivery time
  cancel_order: Cancel my order
  change_address: Change address
  product_price: A price
  product_stock: Stock
  product_details: Product details
  size_advice: Choosing a size
  browse_catalog: See products
  buy: Place an order
  return_policy: Return policy
  return_request: Return goods
  exchange_request: Exchange goods
  wrong_item: Wrong item
  missing_item: Missing item
  damaged_item: Faulty item
  warranty_policy: Warranty
  repair_request: A repair
  store_location: Shop address
  store_hours: Opening hours
  rate_good: 👍 Helpful
  rate_bad: 👎 Not helpful
  talk_to_human: Talk to a human
