import { topicNameIn } from "../../../../src/staff/topic-names.js";
import { language } from "../../kit/language.js";

export const topicName = (intent: string, about: string): string => topicNameIn(language, intent, about);
