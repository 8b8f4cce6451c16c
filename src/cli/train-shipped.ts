// The build's last step, so that starting the bot trains nothing. The build sets the size of its heap: left alone, V8
// takes over 2 GB on a large machine, and allows too little on a small one.
import { loadDialogs } from "../dialogs/dialogs.js";
import { SHIPPED_MODELS, trainAndStore } from "../understanding/models.js";

trainAndStore(loadDialogs(), SHIPPED_MODELS);
