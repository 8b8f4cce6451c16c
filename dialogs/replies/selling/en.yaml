# What the bot says to move a sale on. A shop rewords any of these in its own dialogs/replies/en.yaml.
forward:
  order: Shall I start an order for {what}? || Would you like to order {what}?
  thisOne: this one
  count: "{count} pieces"
  instead: Would you like {what} instead?
  insteadAt: The nearest is {what}, at {price}. Would you like that?
  notice: Shall I message you when it is back?
notice:
  promised: I will message you here if {name} is back within {days} days.
  promisedWithin: I will tell you when {name} is back. This channel lets us write first for only {hours} hours, so if it comes later I will tell you when you next write.
  impossible: I cannot write to you first here.
  dropped: All right, I will not send that notice.
  back: "{name}, which you asked about, is back in stock at {price}. Shall I start an order?"

promotion:
  terms: { percent: "{value}% off", amount: "{value} off", freeDelivery: free delivery, cap: "up to {value}",
    minimum: "on goods from {value}", ends: "until {value}", oncePerCustomer: once for each customer }
  list: "We have these codes:\n{codes}"
  none: I have no discount code that I can apply for you at the moment.
  code: "{code} gives {terms}."
  willApply: When you order, I will apply the one that saves you most.
  noted: I have noted it, and will take it off an order that qualifies.
  later: I will work out the discount once the order is complete.
  applies: I am applying {code} to your order, which takes off {off}.
  line: "Code {code}: -{off}"
  included: That is after {off} off with {code}.
  beforeDelivery: The goods come to {goods}, less {off}, before delivery.
  withDelivery: The goods come to {goods} and delivery to {fee}. Less {off}, that is {total}.
  unknown: "{code} is not among the codes that I can apply."
  better: An order takes one code, and {better} saves you at least as much as {code}.
  needless: Delivery is free already, so {code} is not needed.
  checked: "{code} is for one order on each phone number, which our staff check when they confirm it."
  usedByPhone: "To check: this phone number has used {code} on another order. The customer has not been told, and the total still has the discount."
  obstacle:
    short: "{code} needs goods worth {minimum}, which is {missing} more."
    notYet: "{code} can be used from {day}."
    over: "{code} ended on {day}."
    spent: "{code} can be used only once by each customer, so I cannot apply it."
payment:
  codLimit: We take cash on delivery for orders up to {limit}. Larger ones are paid by bank transfer.
  noCod: We take bank transfers, and no cash on delivery.
transfer:
  afterProof: Once I have checked the order, I will send a QR code with its amount.
  afterOrder: Please confirm your order before you pay. I can then send a QR code with its amount.
card:
  anyTransfer: Our account (this code has no amount)

place_order:
  keptRecipient: These are your delivery details from last time. Tell me if they have changed.
revision:
  changing: This replaces what you ordered as {code}.
  merging: This merges {others} into order {code}.
  question: Do you confirm this change?
  accepted: I have changed order {code}, and it now comes to {total}. Our staff will contact you to confirm it.
  newTransfer: Please use this QR code in place of the old one. If you have paid already, do not pay again; tell me, and our staff will settle the difference.
  mayMerge: These are the delivery details of order {code}. To have both sent together, say "merge".
  redirected: The whole order will go to this address, and nothing to {address}.
  mergedInto: Order {old} has been merged into {code}.
  same: Order {code} is still as you placed it.
  emptied: That would leave the order empty. Would you like to cancel it?
  goOnOrDrop: Would you like to go on changing it, or keep the order as you placed it?
  tooLate: Our staff have taken this order up, so I can no longer change it. I have passed your change on to them.

say:
  drop_code: All right, I will not use that code.
  revision_dropped: All right, your order stays as you placed it. To cancel all of it, say "cancel my order".
label:
  take_offer: Order it
  restock_notice: Tell me when back
  drop_notice: No notice, thanks
  merge_orders: Merge orders
  new_recipient: Another recipient
