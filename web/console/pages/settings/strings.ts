import { strings } from "../../kit/language.js";

export const t = strings({ vi: { title: "Cài đặt" }, en: { title: "Settings" } });
