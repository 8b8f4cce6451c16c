// natural's root entry loads every stemmer and database client, so its parts are imported by path, which has no types.

declare module "natural/lib/natural/ngrams/ngrams.js" {
  export function ngrams(sequence: string[], size: number, startSymbol?: string, endSymbol?: string): string[][];
}

declare module "natural/lib/natural/distance/levenshtein_distance.js" {
  const distances: { DamerauLevenshteinDistance(source: string, target: string, options?: object): number };
  export default distances;
}
