import "./kit/base.css";
import "./kit/kit.css";
import "./kit/toasts.css";
import { render } from "preact";
import { language } from "./kit/language.js";
import { guardAgainstSlips } from "./kit/slips.js";
import { Toasts } from "./kit/toasts.js";
import { Console } from "./shell/console.js";

document.documentElement.lang = language;
guardAgainstSlips();
render(
  <>
    <Console />
    <Toasts />
  </>,
  document.body,
);
