import { z } from "zod";
import { type MessageSubject, messageSubjectSchema } from "../../domain/message.js";

const channelDataSchema = z.object({
  page: z.object({
    url: messageSubjectSchema.shape.url.unwrap(),
    visit: messageSubjectSchema.shape.visit.catch(undefined),
  }),
});

/** The page that a client says its visitor has open, as `channelData.page.url`. */
export function openPageIn(channelData: unknown): MessageSubject | undefined {
  return channelData ? channelDataSchema.safeParse(channelData).data?.page : undefined;
}
