// The build's last step, so that starting the bot trains nothing.
import { loadDialogs } from "../dialogs/dialogs.js";
import { SHIPPED_MODEL, trainAndStore } from "../routing/classifier/trained.js";

trainAndStore(loadDialogs(), SHIPPED_MODEL);
