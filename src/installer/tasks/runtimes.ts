import type { Runtime } from '../../contract/result.ts';
import { equals, on, truthy } from '../refusals/conditions.ts';
import type { Host } from '../runtime/host.ts';

const USE_CRIO = 'openshift_use_crio';

function restartsCrio(host: Host): boolean {
  const rule = host.does.upgradeRestartsCrio;
  return rule !== 'never' && (rule === 'if-on' ? on : truthy)(USE_CRIO)(host);
}

/** A master's static pods are ended by stopping Docker under that very name. */
function restartsDocker(host: Host): boolean {
  if (!host.does.upgradeAlwaysStartsDocker && on(`${USE_CRIO}_only`)(host)) return false;
  return host.run.groups.isMaster(host) || equals('openshift_docker_service_name', 'docker', 'docker')(host);
}

export function restartRuntimes(host: Host): void {
  const restarts: Record<Runtime, boolean> = { docker: restartsDocker(host), 'cri-o': restartsCrio(host) };
  host.effects.restartedRuntimes = (['docker', 'cri-o'] as const).filter((runtime) => restarts[runtime]);
}
