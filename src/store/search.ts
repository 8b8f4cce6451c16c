/** A conversation, and when it was last written in. */
export interface LastWritten {
  conversation: string;
  at: number;
}

/**
 * One line of searchable words for each conversation. It is made from the conversations, oldest first, so it needs no
 * moving, and goes when they expire or are erased.
 */
export interface SearchStore {
  /** The `at` of the latest line, or 0. */
  reached(): Promise<number>;
  /** Conversations last written in from `at` on, oldest first. */
  writtenSince(at: number, count: number): Promise<LastWritten[]>;
  /** Replaces these lines in one write, given oldest first. A conversation that has changed or gone is passed over. */
  put(lines: (LastWritten & { words: string })[]): Promise<void>;
  /** The conversations whose line has every one of the pieces, latest first. It reads in slices, between turns. */
  find(pieces: string[], count: number): Promise<string[]>;
}

/** Lines that are read at once. */
export const SLICE = 2000;
