# Said in place of the sentence with the same key when the shop's data does not say whether the goods are in stock.
unknownStock:
  product:
    listInStock: "We sell these:"
    inStock: "{name} is {price}."
    inStockAs: "We sell {name} at {price}: {options}."
    available: We sell {name} at {price}.
    prices: "We sell {name}:\n{prices}"
    options: "{name} comes in {options}."
    noOptions: "{name} comes in one kind, at {price}."
    stillIn: We still sell it in {options}, at {price}.
  card:
    inStock: Our staff will confirm
  cart:
    onlyOption: We now sell {name} only in {left}. Will that do?
    whichOptionOfIt: It comes in {left}. Which {options} would you like?
    whichOption: "{name} comes in {left}. Which {options} would you like?"
    variantSoldOut: "{name} is sold out, but we still sell: {options}. Which would you like?"
  request_return:
    swap: "In exchange for: {wanted}. Our staff will check the stock and tell you."
  place_order:
    accepted: We have your order {code}, total {total}. Our staff will check the stock and contact you to confirm it. Thank you!
stock:
  unknown: I can't see its stock, so our staff will check it when you order.
  toCheck: I can't see the stock of {names}, so our staff will check it before sending.
  toCheckAll: I can't see the stock, so our staff will check it before sending.
  shared: We count several of its kinds as one stock.
