import { InputError, type Location } from '../../support/errors.ts';
import { LimitError } from '../../support/limits.ts';

/** Python would raise an exception here. Messages name types and causes, never values, which may be secret. */
export class PythonError extends Error {
  override name = 'PythonError';
}

/** Python would go on, to a result that cannot be known from here. */
export class Unknowable extends Error {
  override name = 'Unknowable';
  /** All that is lacking is the text of a file on the control host. */
  readonly isFileOutOfReach: boolean;

  constructor(message: string, { isFileOutOfReach = false } = {}) {
    super(message);
    this.isFileOutOfReach = isFileOutOfReach;
  }
}

export function raise(message: string): never {
  throw new PythonError(message);
}

export function notModelled(what: string): never {
  throw new Unknowable(`${what} is not modelled`);
}

/** Gives a place to an error from code that knows nothing of files. */
export function located(error: unknown, at: Location): unknown {
  if (error instanceof LimitError && !error.location) return new LimitError(error.limit, at);
  return error instanceof PythonError ? new InputError(`${error.message}; Ansible refuses this too`, at) : error;
}
