import { z } from "zod";
import { type DialogFolders, overlay } from "./folders.js";

const promptsSchema = z.strictObject({ reader: z.string(), photo: z.string(), specialist: z.string() });

/** What the model is told. */
export type Prompts = z.output<typeof promptsSchema>;

export function loadPrompts(folders: DialogFolders): Prompts {
  return promptsSchema.parse(overlay(folders.read("prompts.yaml", promptsSchema.partial())));
}
