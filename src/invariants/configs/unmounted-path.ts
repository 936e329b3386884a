import { type ConfigFile, configFilesOf, isVisible, mountsFor } from '../../cluster/config-files.ts';
import { MASTER_FOLDER } from '../../contract/openshift.ts';
import type { Result } from '../../contract/result.ts';
import { hasServices } from '../../contract/settings.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { onConfiguredMasters } from './each-master.ts';
import { remedyFor } from './missing-config-file.ts';

function breachOf(result: Result, file: ConfigFile): Breach {
  const { use, title, path, variable } = file;
  const runner = hasServices(result) ? 'container' : 'pod';
  const shared = {
    message: `${title} is ${path}, which the API's ${runner} cannot see`,
    why: `Of the master's folders, the ${runner} has only ${mountsFor(result, file).join(', ')}.`,
    variable,
  };
  if (use === 'audit-log') {
    const folder = result.given.layout().auditMount ?? '/var/lib/origin/';
    return { ...shared, cause: 'audit-log', severity: 'warning', remedy: `Give it a path below ${folder}.` };
  }
  return {
    ...shared,
    cause: 'unreadable-file',
    remedy:
      file.use === 'other'
        ? `Give it a path below ${MASTER_FOLDER}, and put it there on each master.`
        : remedyFor(file),
    symptom: `The control plane does not come up, and the API's log says that it cannot read ${path}.`,
  };
}

export const unmountedPath = {
  id: 'unmounted-path',
  severity: 'error',
  stopsAt: 'control-plane',
  claim: "Every path in the master config lies in a folder that the API's pod mounts.",
  symptom: 'The audit log is not on the master. It is written inside the container, and lost with it.',
  check: onConfiguredMasters((master, result) =>
    configFilesOf(result, master).flatMap((file) => (isVisible(result, master, file) ? [] : breachOf(result, file))),
  ),
} as const satisfies Invariant;
