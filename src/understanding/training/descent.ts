// What the tagger's and the classifier's gradient descent share.

/** The same examples always give the same model. */
export function seededRandom(seed = 20_270_101): () => number {
  // Kept signed, since an unsigned state would be boxed at every draw.
  let state = seed | 0;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return (state >>> 0) / 2 ** 32;
  };
}

/**
 * Chance for one example's turn. It takes one draw however many features the example has, so a new word in a word class
 * changes what is learnt from the examples that have it, and not the luck of all that follow.
 */
export const ownRandom = (random: () => number): (() => number) =>
  seededRandom(Math.imul(random() * 2 ** 32, 0x85ebca6b) >>> 3);

export function shuffled<Item>(items: Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

/** An example's spellings take turns. Drawn by lot, some would never be seen. */
export const inTurn = <Item>(items: Item[], turn: number): Item => items[turn % items.length] as Item;

/** Weights as they are stored. */
export function packed(weights: Float32Array): { weights: Int16Array; step: number } {
  let largest = 1e-9;
  for (let at = 0; at < weights.length; at++) largest = Math.max(largest, Math.abs(weights[at] as number));
  const [step, steps] = [largest / 32_767, new Int16Array(weights.length)];
  for (let at = 0; at < steps.length; at++) steps[at] = Math.round((weights[at] as number) / step);
  return { weights: steps, step };
}
