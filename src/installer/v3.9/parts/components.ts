import type { Behaviours } from '../../../builds/behaviours.ts';
import { WEB_CONSOLE_PARTS } from '../../parts/consoles.ts';
import { METRICS_PARTS } from '../../parts/metrics.ts';
import { PROMETHEUS_PARTS } from '../../parts/monitoring.ts';
import { glusterParts } from '../../parts/storage.ts';
import type { Steps } from '../../runtime/run.ts';
import { HOSTED_PARTS } from './hosted.ts';
import { LOGGING_PARTS } from './logging.ts';
import { MANAGEMENT_PARTS } from './management.ts';
import { SERVICE_CATALOG_PARTS } from './service-catalog.ts';

/** playbooks/common/private/components.yml: all that an install adds once the nodes are up. */
export function componentParts(does: Behaviours): Steps {
  return [
    glusterParts(does),
    HOSTED_PARTS,
    WEB_CONSOLE_PARTS,
    METRICS_PARTS,
    LOGGING_PARTS,
    PROMETHEUS_PARTS,
    SERVICE_CATALOG_PARTS,
    MANAGEMENT_PARTS,
  ].flat();
}
