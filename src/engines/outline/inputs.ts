import { asText } from '../../ansible/python/text.ts';
import type { Given, HostResult } from '../../contract/result.ts';

/** Reads the inventory without a run. Nothing is refused, and nothing stands in for a value that cannot be known. */
export class Inputs {
  /** The variables that were needed, and whose templates fail here. */
  readonly unknown = new Set<string>();
  readonly #given: Given;

  constructor(given: Given) {
    this.#given = given;
  }

  /** The first of them that is set for the host, and that the build reads. */
  source(host: HostResult, ...variables: readonly string[]): string | undefined {
    return variables.find((variable) => host.setting(variable) && this.#given.review.reads(variable));
  }

  /** Empty text counts as unset, as it does for the facts module. Undefined if the value cannot be known. */
  text(host: HostResult, variable: string, otherwise: string | undefined): string | undefined {
    if (!this.source(host, variable)) return otherwise;
    const value = host.setting(variable)?.value;
    if (value === undefined) return void this.unknown.add(variable);
    return (value !== null && asText(value)) || otherwise;
  }
}
