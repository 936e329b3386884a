/** Python would raise an exception here. Messages name types and causes, never values, which may be secret. */
export class PythonError extends Error {
  override name = 'PythonError';
}

/** Python would go on, to a result that cannot be known from here. */
export class Unknowable extends Error {
  override name = 'Unknowable';
}

export function raise(message: string): never {
  throw new PythonError(message);
}

export function notModelled(what: string): never {
  throw new Unknowable(`${what} is not modelled`);
}
