import type { Dict, Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Account, NameOrigin } from '../../contract/account.ts';
import type { Machine, Stored } from '../../contract/machine.ts';
import type { Effects, KubeletFiles, Written } from '../../contract/result.ts';
import type { Mutable } from '../../support/mutable.ts';
import type { Facts } from '../facts/facts.ts';
import type { Provider } from '../facts/metadata.ts';
import { HostVariables } from './host-variables.ts';
import type { Run } from './run.ts';
import { PendingServices } from './services.ts';
import type { Reason } from './trace.ts';

export interface NodeName {
  readonly name: string;
  readonly origin: NameOrigin;
}

/** One host during a run. It only holds the parts, which tasks fill in. */
export class Host {
  readonly name: string;
  readonly machine: Machine;
  readonly run: Run;
  readonly does: Behaviours;
  readonly vars: HostVariables;
  /** Notes a decision. Present only if the host is being traced, so call it through `?.`. */
  readonly note: ((subject: string, value: Value, reason: Reason) => void) | undefined;

  /** The fact file as the last call left it. Undefined before the first call, and after its deletion. */
  stored: Stored | undefined;
  facts: Facts | undefined;
  /** Read at most once; null if there is none to read. */
  provider: Provider | null | undefined;
  /** Stands in for the facts on builds of which only the naming is modelled. */
  names: Dict | undefined;
  /** The name that the installer has for the node, once it is fixed for the run. */
  fixedNodeName: NodeName | undefined;

  readonly kubelet: Mutable<KubeletFiles> = {};
  readonly written: Mutable<Written> = { kubelet: this.kubelet };
  readonly services = new PendingServices();
  readonly effects: Mutable<Effects> = { isNode: false, pulls: [], nameUses: [] };
  readonly account: Mutable<Omit<Account, 'defaultRelease' | 'wantedMetadata' | 'missedInterface'>> = {
    lostFactFile: false,
    forcedRelease: false,
    replaced: {},
  };

  constructor(name: string, machine: Machine, run: Run) {
    this.name = name;
    this.machine = machine;
    this.run = run;
    this.does = run.build.does;
    this.vars = new HostVariables(this, run);
    this.note = run.trace?.watches(name)
      ? (subject, value, reason) =>
          run.trace?.events.push({ kind: 'decision', host: name, step: run.step.name, subject, value, ...reason })
      : undefined;
  }
}
