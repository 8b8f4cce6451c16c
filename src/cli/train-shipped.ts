// The build's last step, so that starting the bot trains nothing.
import { loadDialogs } from "../dialogs/dialogs.js";
import { SHIPPED_MODELS, trainAndStore } from "../understanding/models.js";

trainAndStore(loadDialogs(), SHIPPED_MODELS);
