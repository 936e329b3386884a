import type { HostResult, Result } from '../../contract/result.ts';
import type { Breach, Invariant } from '../invariant.ts';

const STATIC_PODS = ['etcd', 'api', 'controllers'];
const LATER_BUILD = 'Put etcd on the masters, or use a later build; `factsim bisect` finds the first.';

function podWithoutKubelet({ given }: Result, { name, isMaster, written }: HostResult): Breach | false {
  const isNode = (): boolean => ['nodes', 'new_nodes'].some((group) => given.groups.get(group)?.includes(name));
  if (!written.images?.etcd || isMaster || isNode()) return false;
  return {
    cause: 'no-kubelet',
    message: 'etcd is set up as a static pod on a host that is no node, so nothing starts it',
    why: 'Only a kubelet runs static pods, and a host that has etcd alone gets none.',
    remedy: LATER_BUILD,
  };
}

function unwrittenPod({ effects }: HostResult): Breach | false {
  const pod = effects.awaitedPods?.find((name) => !STATIC_PODS.includes(name));
  if (pod === undefined) return false;
  return {
    cause: 'never-written',
    message: `the installer waits until a static pod named after ${pod} is ready, but it writes no such pod`,
    why: "Ansible's omit drops a module's argument, but in a loop's list it stays as a placeholder.",
    remedy: LATER_BUILD,
  };
}

export const staticPodMissing = {
  id: 'static-pod-missing',
  severity: 'error',
  stopsAt: 'control-plane',
  claim: 'Each static pod that the installer writes or waits for can run.',
  symptom: 'The pod never shows.',
  check: (result, _cluster, report) => {
    for (const host of new Set([...result.groups.masters, ...result.groups.etcd])) {
      const breach = podWithoutKubelet(result, host) || unwrittenPod(host);
      if (breach) report(host, breach);
    }
  },
} as const satisfies Invariant;
