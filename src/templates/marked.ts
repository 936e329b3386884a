/** Strings that are not plain text: templates, and those that YAML tags as `!unsafe` or `!vault`. */
import { Foreign, type PyObject, textOf } from '../python/objects.ts';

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

export function isTemplate(text: string): boolean {
  return text.includes('{') && /\{[{%#]/.test(text);
}

export function needsEvaluation(leaf: PyObject): boolean {
  return leaf instanceof Vaulted || isTemplate(textOf(leaf) ?? '');
}
