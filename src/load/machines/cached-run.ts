/** What the installer's own cache shows of the run that filled it. */
import pick from 'lodash/pick.js';
import { dictOf, someText } from '../../ansible/python/loose-data.ts';
import type { Dict } from '../../ansible/python/value.ts';
import { type MachineSpec, mergedMachine } from '../../contract/machine.ts';
import { withObservedFiles } from './host-files.ts';

/** On OpenStack the installer keeps a name of the metadata only if that resolves to its address. */
function recordsBehind({ name, metadata, network }: Dict): MachineSpec['dns'] {
  const [pages, found] = [dictOf(dictOf(metadata).ec2_compat), dictOf(network)];
  const records = ['', 'public_'].flatMap((side) => {
    const [kept, address] = [someText(found[`${side}hostname`]), someText(found[`${side}ip`])];
    return kept && address && kept === pages[`${side.replace('_', '-')}hostname`] ? [[kept, address]] : [];
  });
  return name === 'openstack' && records.length > 0 ? Object.fromEntries(records) : undefined;
}

export function withCachedRun(machine: MachineSpec, facts: Dict, file: string): MachineSpec {
  const openshift = dictOf(facts.openshift);
  if (!openshift.common) return withObservedFiles(machine, file);
  const [dns, hostname] = [recordsBehind(dictOf(openshift.provider)), someText(dictOf(openshift.common).raw_hostname)];
  // Until a run has come to the node's or the master's facts, those of `common` may be mere defaults.
  const cache = (openshift.node ?? openshift.master) && { file, shows: pick(openshift, 'common', 'master', 'node') };
  return mergedMachine(
    { ...(hostname && { hostname }), ...(dns && { dns }), ...(cache && { observed: { cache } }) },
    machine,
  );
}
