import { z } from "zod";
import { type About, aboutSchema } from "../../domain/message.js";

const channelDataSchema = z.object({
  page: z.object({ url: aboutSchema.shape.url.unwrap(), visit: aboutSchema.shape.visit.catch(undefined) }),
});

/** The page that a client says its visitor has open, as `channelData.page.url`. */
export function openPageIn(channelData: unknown): About | undefined {
  return channelData ? channelDataSchema.safeParse(channelData).data?.page : undefined;
}
