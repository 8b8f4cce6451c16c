import { loadDialogs } from "../../src/dialogs/dialogs.js";
import { keepShippedCurrent } from "../../src/understanding/models.js";

/** After a change to the examples, each test's bot would otherwise train a reader of its own. */
export function setup() {
  keepShippedCurrent(loadDialogs());
}
