import type { Draft } from "../../domain/memory.js";
import type { Reading } from "../../domain/reading.js";
import { shorten } from "../../language/format.js";
import { wordsBeyond } from "../../language/spans.js";

const MOST_REMARKS = 8;
const LONGEST_REMARK = 120;

/** Keeps words that code cannot act on, for the read-back to show and staff to see. */
export function addRemark(draft: Draft, text: string): void {
  const remark = shorten(text.replace(/\s+/g, " ").trim(), LONGEST_REMARK);
  if (!draft.remarks?.includes(remark)) draft.remarks = [...(draft.remarks ?? []), remark].slice(-MOST_REMARKS);
}

/** Whether a message says more than a half-hearted yes or a repeat of the request. */
export function saysSomething(reading: Reading, action: string): boolean {
  return wordsBeyond(reading, "yes", "polite", "filler", "common", "resume", action).length > 0;
}
