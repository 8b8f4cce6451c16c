import { strings } from "../../kit/language.js";
import { en } from "./strings/en.js";
import { vi } from "./strings/vi.js";

export const t = strings({ vi, en });
