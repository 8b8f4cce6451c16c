// What the console's page and its API both know. The page imports this, so it may import nothing of Node's.

/** An ad that names no product has been clicked, or staff have named one. */
export const ADS_TOPIC = "ads";

/** How the id of the turn begins in which the bot carries on from a photo. The photo's own id follows. */
export const NAMED = "named:";

export interface ProductCandidate {
  name: string;
  picture?: string;
}

export interface AdView {
  id: string;
  title: string;
  picture?: string;
  link?: string;
  seenAt: number;
  product?: string;
  /** Staff have said which product it is, or that it is of no single one. */
  isSettled: boolean;
}
