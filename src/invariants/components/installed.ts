import { placementOf } from '../../cluster/placement.ts';
import type { Result } from '../../contract/result.ts';

/** Whether this run builds a cluster with that workload in it. */
export function installs(result: Result, kind: string): boolean {
  const { isInstall, workloads } = placementOf(result);
  return isInstall && workloads.some((workload) => workload.kind === kind);
}
