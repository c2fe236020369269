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

export function notFound(kind: string, id: string): SluiceError {
  return new SluiceError('NOT_FOUND', `There is no ${kind} with the id "${id}".`);
}

export function checkRange(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new UsageError(`${name} must be a whole number from ${least} to ${most}.`);
}

export function messageOf(error: unknown): string {
  // `fetch` says only "fetch failed" or "terminated", and keeps the reason in its cause.
  if (error instanceof TypeError && error.cause) return messageOf(error.cause);
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** The code of a system, driver or Sluice error. */
export function codeOf(error: unknown): string | undefined {
  const code: unknown = error instanceof Error && 'code' in error ? error.code : undefined;
  return typeof code === 'string' ? code : undefined;
}
