# What the bot says of goods. A shop rewords any of these in its own dialogs/replies/en.yaml.
product:
  which: Which product do you mean? Its name or code will do.
  whichOf: Which one do you mean?
  whichOption: Which {option} would you like?
  whatOf: What would you like to know about {name}?
  whatFor: What will you use it for, and what is your budget?
  lookingFor: What are you looking for?
  categories: "We have: {categories}."
  notSold: We don't have “{wanted}”.
  notFound: I could not find “{wanted}” in the shop.
  notOnSale: We don't have {name} on sale, and it has no price yet.
  near: "These come closest:"
  ofKind: "Of that kind we have:"
  calledElse: We may call it something else. Could you send me its code or a photo?
  described:
    nearest: "I am not sure which one you are describing. The nearest that we have:"
    isIt: Is this the one? If not, please send me its code or a photo.
    whichOf: Which do you mean? If it is none of these, please send me its code or a photo.
    none: I could not find anything like that. Could you send me its code or a photo?
  list: "We have these:"
  listInStock: "We have in stock:"
  compare: "Have a look at these:"
  cheaper: "These cost less:"
  cheapest: "{name} is already our cheapest of its kind."
  costsLess: "{name} costs less."
  notFor: It is not said to be for “{need}”.
  noOther: We have no other of that kind.
  top:
    cheap: "The cheapest is {line}."
    dear: "The dearest is {line}."
    more: "The highest in {attribute} is {line}."
    less: "The lowest in {attribute} is {line}."
  more: We have {count} more.
  missed:
    size: We have none of these in your size.
    budget: "We have nothing in that price range. The nearest:"
    purpose: "None of ours is said to be for “{need}”. We have:"
    rank: "I have no figures to rank them by that. We have:"
    all: We have nothing listed as “{wanted}”.
    wish: "We have none listed as “{wanted}”. We do have:"
  line: "{name}: {price}"
  lineSoldOut: "{name}: {price} (sold out)"
  lineNotOnSale: "{name}: not on sale"
  inStock: "{name} is {price}, and in stock."
  inStockAs: "{name} is {price}, and in stock: {options}."
  available: "{name} is in stock, at {price}."
  onlyLeft: We have only {count} of {name} left, at {price}.
  prices: "{name} is in stock:\n{prices}"
  oldPrice: It was {price}.
  soldOut: "{name} is {price}, but sold out."
  sum: "{count} of them come to {total}, before delivery."
  someSoldOut: "Sold out: {options}."
  stillIn: "It is still in stock in {options}, at {price}."
  alternatives: "These are similar:"
  noSuchOption: "{name} doesn't come in {option}."
  onlyIn: It comes in {options}.
  options: "{name} is in stock in {options}."
  noOptions: "{name} comes in one kind, at {price}, and is in stock."
  option: { color: colour, size: size, other: version }
  # {name} is the shop's word for a colour, and {english} the English one.
  color: "{english}"
  description: "{name}: {description}"
  photos: You can see {name} at {url}
  noPhotos: I have no photos of {name}.
  deliveryHours: delivery hours
  restock: I have no date for new stock.
  branchStock: I can't see what each store has.
attribute:
  tell: "{name}: {facts}."
  also: "About it: {facts}."
  has: Yes, {name} has {attribute}.
  hasNot: No, {name} doesn't have {attribute}.
  fact: "{attribute} {value}"
  "yes": has {attribute}
  "no": no {attribute}
  each: "Here is what I have:"
  line: "{name}: {facts}"
  blank: no information
  more: "{name} is higher in {attribute}."
  less: "{name} is lower in {attribute}."
  unknown: I have no information on “{attribute}” for {name}.
  alsoUnknown: I have no information on “{attribute}”.
  described: "The shop describes it so: {facts}."
  onlyStated: "{name}: {facts}. I have nothing certain on what you asked."
  affirmed: "Yes. {name}: {facts}."
  denied: "No. {name}: {facts}."
  unclear: I don't have that information for {name}.
