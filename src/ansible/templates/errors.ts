import { formatLocation, InputError, type Location } from '../../support/errors.ts';
import { PythonError } from '../python/errors.ts';

/** Ansible itself would fail to evaluate a variable. */
export class TemplateError extends Error {
  override name = 'TemplateError';
  readonly variable: string;
  readonly location: Location;
  /** The undefined name, when that is the cause. */
  readonly missing: string | undefined;
  readonly problem: string;

  constructor(variable: string, location: Location, cause: string, missing?: string) {
    super(`${formatLocation(location)}: Ansible cannot evaluate ${variable}: ${cause}`);
    this.variable = variable;
    this.location = location;
    this.problem = cause;
    this.missing = missing;
  }
}

/** Ansible would evaluate a variable, but its value cannot be known from here. */
export class UnknownValueError extends InputError {
  override name = 'UnknownValueError';
  readonly variable: string;
  /** All that is lacking is the text of a file on the control host. */
  readonly isFileOutOfReach: boolean;

  constructor(variable: string, location: Location, cause: string, { isFileOutOfReach = false } = {}) {
    super(
      `the value of ${variable} cannot be known: ${cause}; pass -e ${variable}=VALUE, or set it under a table's extraVars`,
      location,
    );
    this.variable = variable;
    this.isFileOutOfReach = isFileOutOfReach;
  }
}

/** A template used something undefined. It becomes a `TemplateError` once the variable at fault is known. */
export class MissingError extends PythonError {
  readonly missing: string;

  constructor(missing: string) {
    super(`${missing} is undefined`);
    this.missing = missing;
  }
}
