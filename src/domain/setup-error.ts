/** A mistake in the settings or the shop's files. Each problem says where it is and what to do about it. */
export class SetupError extends Error {
  override readonly name = "SetupError";

  constructor(readonly problems: string[]) {
    super(problems.join("\n"));
  }
}
