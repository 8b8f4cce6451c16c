import type { ZodType } from "zod";
import { Refusal } from "../server/http.js";
import type { Member } from "./wire.js";

/** Refuses a request. The page words `code` in the reader's language; `message` is for other callers. */
export class Denial extends Refusal {
  constructor(status: number, code: string, message: string) {
    super(status, message, code);
  }
}

/** An answer that is not JSON. With a `name`, the browser saves it. */
export class FileAnswer {
  constructor(
    readonly type: string,
    readonly content: string | Buffer,
    readonly name?: string,
  ) {}
}

interface Handling<Input> {
  /** Under `/console/api/`. The audit log names the action by it too. */
  path: string;
  ownersOnly?: boolean;
  /** Checks the query of a GET, or the JSON body of a POST. */
  input: ZodType<Input>;
  /**
   * What the audit log says that it was done to: an id, never a customer's words or number. Every POST that succeeds is
   * recorded, and a GET is if it has this.
   */
  subject?(input: NoInfer<Input>): string;
  /** For a POST that changes nothing, and so is not recorded. */
  isUnrecorded?: boolean;
  /** Makes a POST an upload: its body is a file of at most this size, and `input` checks its query. */
  mostBytes?: number;
  /** Gives a `FileAnswer`, or anything else as JSON. Only an upload has a `file`. */
  handle(input: Input, member: Member, file?: Buffer): Promise<unknown>;
}

/** One route of the console's API. The server lets only signed-in staff reach it. */
export interface Endpoint extends Handling<unknown> {
  method: "get" | "post";
}

export const get = <Input>(handling: Handling<Input>): Endpoint => ({ ...handling, method: "get" });
export const post = <Input>(handling: Handling<Input>): Endpoint => ({ ...handling, method: "post" });
