import type { Dict } from '../../ansible/python/value.ts';
import { SERVICE_NAMES, type Service } from '../../contract/facts.ts';
import type { PendingServices } from '../../installer/runtime/services.ts';

/** Has a getter for each service, which works its values out once. */
export class ModelledWritten {
  readonly #pending: PendingServices;
  readonly #settled: Partial<Record<Service, Dict>> = {};

  constructor(pending: PendingServices) {
    this.#pending = pending;
  }

  get leftOut(): ReadonlyMap<string, string> | undefined {
    return this.#pending.leftOut;
  }

  static {
    for (const service of SERVICE_NAMES) {
      Object.defineProperty(ModelledWritten.prototype, service, {
        get(this: ModelledWritten): Dict | undefined {
          this.#settled[service] ??= this.#pending.valuesOf(service);
          return this.#settled[service];
        },
      });
    }
  }
}
