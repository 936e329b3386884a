/** Strings that are tagged `!unsafe` or `!vault`. */
import { Foreign } from '../objects.ts';

abstract class Tagged extends Foreign {
  readonly type = 'tagged string';
  private readonly text: string;

  constructor(text: string) {
    super();
    this.text = text;
  }

  plain(): string {
    return this.text;
  }
}

/** Never evaluated, whatever braces it holds. */
export class Unsafe extends Tagged {}

export class Vaulted extends Tagged {}
