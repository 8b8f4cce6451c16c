import { useGet } from "../../kit/use-api.js";
import { topicName } from "../teaching/topics.js";
import { t } from "./strings.js";

/** Gives what names an intent in staff's words. Only the server knows those that a shop has added or taught. */
export function useTopicNames(): (intent: string) => string {
  const { data: abouts } = useGet<Record<string, string>>("topics");
  return (intent) => topicName(intent, abouts?.[intent] ?? (abouts ? t.otherTopic : "…"));
}
