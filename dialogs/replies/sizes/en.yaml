# Advice on sizes. {fit} is a list such as "48-54kg and a waist of 67-70cm".
size:
  fits: For {name}, size {size} should fit.
  fitsOnlySize: "{name} should fit, as it is made for {fit}."
  between: For {name}, that is between size {smaller} and size {larger}. Size {larger} will be more comfortable.
  betweenOnlySmaller: That is between size {smaller} and size {larger}, so {name} in size {smaller} may be tight.
  wouldFit: Those measurements call for size {size}.
  noneFits: Sorry, {name} has no size for those measurements. It only fits {fit}.
  each:
    heading: "For {name}:"
    takes: "{who}: size {size}"
    fits: "{who}: it fits"
    lacking: "{who}: size {size} would fit, but we do not have it"
    none: "{who}: no size fits"
  soldOut: Sorry, {name} is sold out in size {size}.
  onlySizeSoldOut: Sorry, it is sold out.
  notMade: "{name} does not come in size {size}, only in {sizes}."
  takes: For {name}, {sizes}.
  oneTakes: size {size} fits {fit}
  range: For {name} we have size {sizes}, to fit {fit}.
  rangeOfOnlySize: "{name} fits {fit}."
  noGuide: "{name} comes in size {sizes}, but I have no size guide for it, so I can't say which fits."
  noSizes: I have nothing on the size of {name}.
  modelUnknown: I have nothing on the build or the size of the model who wears {name}.
  notInGuide: The size guide does not give the {measures}.
  ask: Could you tell me the {measures}, so that I can find the size?
  whichProduct: Which product would you like the size for?
  whichOf: Which one would you like the size for ({names})?
  notSold: I couldn't find "{wanted}" in the shop.
  anyProduct: our range
  measure: { weight: weight, height: height, age: child's age, bust: bust, waist: waist, hips: hips, foot: foot length,
    finger: finger's circumference, diameter: ring's inner diameter, wrist: wrist size, head: head size, length: measurements }
  of: { height: "a height of {range}", age: "an age of {range}", bust: "a bust of {range}", waist: "a waist of {range}",
    hips: "hips of {range}", foot: "feet of {range}", finger: "a finger of {range} around", diameter: "a diameter of {range}",
    wrist: "a wrist of {range}", head: "a head of {range}", any: "{range}" }
  amount: { kg: "{figure}kg", cm: "{figure}cm", mm: "{figure}mm", months: "{figure} months", years: "{figure} years",
    metres: "{metres}.{centimetres}m", decimalMark: ".", upTo: "up to {amount}", from: "{amount} or more" }
