import type { Value } from '../../ansible/python/value.ts';

/** The default of `openshift_node_group_edits_crio`, which points a kubelet at CRI-O. */
export function crioEdits(socket: Value = '/var/run/crio/crio.sock'): Value[] {
  const flags = {
    'container-runtime': 'remote',
    'container-runtime-endpoint': socket,
    'image-service-endpoint': socket,
    'runtime-request-timeout': '10m',
  };
  return Object.entries(flags).map(([flag, value]) => ({ key: `kubeletArguments.${flag}`, value: [value] }));
}
