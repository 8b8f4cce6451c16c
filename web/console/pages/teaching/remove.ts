import { newId, post, postPatiently } from "../../kit/api.js";
import { showToast } from "../../kit/toasts.js";
import { t } from "./strings.js";

/** Dismisses messages or takes a change back, and offers to restore what went. */
export async function remove(how: "dismiss" | "undo", what: object): Promise<void> {
  const bin = newId();
  await post(`teaching/${how}`, { ...what, bin });
  const undo = (): Promise<unknown> => postPatiently("teaching/restore", { bin });
  showToast({ text: t.removed[how], undo, undoLabel: t.restore });
}
