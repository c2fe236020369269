/** A failure that the user can act on. Its message is shown as it is, with no stack trace. */
export class SluiceError extends Error {
  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Bad arguments, settings or API input. */
export class UsageError extends SluiceError {
  constructor(message: string) {
    super('BAD_USER_INPUT', message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
