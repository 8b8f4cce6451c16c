import "./kit/base.css";
import "./kit/kit.css";
import { render } from "preact";
import { language } from "./kit/language.js";
import { Console } from "./shell/console.js";

document.documentElement.lang = language;
render(<Console />, document.body);
