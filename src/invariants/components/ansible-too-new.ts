import type { AnsibleVersion } from '../../ansible/versions.ts';
import type { Invariant } from '../invariant.ts';

const RENAMING: readonly (AnsibleVersion | undefined)[] = ['2.8', '2.9'];
const ENDLESS = 'A wait retries until its time is up, although what it waits for is there.';

export const ansibleTooNew = {
  id: 'ansible-too-new',
  severity: 'error',
  claim: "The version of Ansible returns module results in the form that the installer's waiting tasks expect.",
  symptom: ENDLESS,
  check: ({ given, extent }, cluster, report) => {
    if (extent !== 'whole' || !RENAMING.includes(given.ansible) || !given.components().readsRenamedKey) return;
    const hosts = [...cluster.keys()];
    const awaited = hosts.find(({ effects }) => effects.nameUses.some(({ task }) => task === 'await'));
    const host = awaited ?? hosts[0];
    if (!host) return;
    report(host, {
      cause: 'results-renamed',
      message: `this build's waits never end under Ansible ${given.ansible}`,
      why: "They read a module's answer under the key results, which Ansible renames from 2.8 on.",
      remedy: 'Run it under Ansible 2.6, or use a build that is made for a later one.',
      stopsAt: awaited ? 'control-plane' : 'registration',
      symptom: ENDLESS,
    });
  },
} as const satisfies Invariant;
