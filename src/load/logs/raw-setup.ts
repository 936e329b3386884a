/** What `setup` has answered, which `-vvv` prints as the connection received it and not as a result. */
import pick from 'lodash/pick.js';
import { dictOf, someText } from '../../ansible/python/loose-data.ts';
import type { MachineSpec } from '../../contract/machine.ts';
import { likelyFqdn } from '../../contract/machine-guesses.ts';
import { detached } from '../machines/ansible-output.ts';
import { mappingAt } from '../machines/printed-data.ts';
import { machineFromFacts } from '../machines/setup-facts.ts';

/** The name or address that Ansible has connected to, and then Python's print of the exit code and the output. */
const ANSWER = /<([\w.:-]+)> \(0, b?'(?:\\[rn])*(\{.*)/g;

/** The other facts may hold any secret, and a later gathering would show the run's own fact file. */
const KEPT = ['hostname', 'ip', 'mtu', 'interfaces', 'platform', 'dns', 'searchDomains'] as const;

function machineIn(printed: string): MachineSpec | undefined {
  const facts = dictOf(mappingAt(printed.replace(/\\([\\'])/g, '$1')).data?.ansible_facts);
  const hostname = someText(facts.ansible_nodename);
  if (!hostname) return undefined;
  const fqdn = likelyFqdn(hostname, facts);
  return { ...pick(machineFromFacts(facts), KEPT), ...(fqdn !== hostname && { fqdn }) };
}

/** Adds each machine's first answer. Clones differ only in what was connected to, and Vagrant's hosts in all but that. */
export function noteRawSetup(text: string, machines: Map<string, RawSetup>): void {
  if (!text.includes('"ansible_nodename"')) return;
  for (const [, target = '', printed = ''] of text.matchAll(ANSWER)) {
    const key = `${target} ${/"ansible_nodename": "([^"]*)/.exec(printed)?.[1]}`;
    const machine = machines.has(key) ? undefined : machineIn(printed);
    if (machine) machines.set(detached(key), { target: detached(target), machine });
  }
}

export interface RawSetup {
  readonly target: string;
  readonly machine: MachineSpec;
}
