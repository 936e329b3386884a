/** A place in a user's file. */
export interface Location {
  readonly file: string;
  readonly line?: number;
}

export function formatLocation({ file, line }: Location): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** Input that cannot be used. The commands print the message alone and exit with 2. */
export class InputError extends Error {
  override name = 'InputError';
  readonly location: Location | undefined;

  constructor(message: string, location?: Location) {
    super(location ? `${formatLocation(location)}: ${message}` : message);
    this.location = location;
  }
}
