/** Why a call failed. Codes are stable; messages are for people and models. */
export type ErrorCode =
  | "invalid_argument"
  | "invalid_config"
  | "unknown_tool"
  | "no_project"
  | "outside_roots"
  | "denied"
  | "not_found"
  | "ambiguous"
  | "too_large"
  | "language_off"
  | "not_ready"
  | "launch_failed"
  | "serena_failed"
  | "connection_lost"
  | "timeout"
  | "cancelled"
  | "edit_refused"
  | "conflict"
  | "write_failed"
  | "closed"
  | "internal";

const brand = Symbol.for("serena-kit.error");

/** The one error of this package. Its message says what failed, the evidence and the next step. */
export class SerenaError extends Error {
  override readonly name = "SerenaError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, brand, { value: true });
  }

  /** Unlike `instanceof`, this also recognises the errors of another loaded copy of the package. */
  static is(error: unknown, code?: ErrorCode): error is SerenaError {
    return (
      error instanceof Error && brand in error && (!code || (error as unknown as SerenaError).code === code)
    );
  }
}

export function toSerenaError(error: unknown): SerenaError {
  if (SerenaError.is(error)) return error;
  return isDiskFull(error)
    ? stateDiskFull(error)
    : new SerenaError("internal", messageOf(error), { cause: error });
}

export function isDiskFull(error: unknown): boolean {
  return /^(ENOSPC|EDQUOT)$/.test(systemCode(error) ?? "");
}

/** The writer reports on the project's own disk. All else that is written lies in the state folder. */
export function stateDiskFull(cause: unknown, home?: string): SerenaError {
  return new SerenaError(
    "write_failed",
    `The disk of the state folder${home ? ` ${home}` : ""} is full. Free some space, or set SERENA_KIT_HOME to a folder on another disk.`,
    { cause },
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `ENOENT`-style code of a failed system call. */
export function systemCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
