import type { Behaviours } from '../../builds/behaviours.ts';
import type { Steps } from '../runtime/run.ts';
import {
  AUTOHEAL_PARTS,
  AUTOSCALER_PARTS,
  AVAILABILITY_PARTS,
  DESCHEDULER_PARTS,
  PROBLEM_DETECTOR_PARTS,
} from './add-ons.ts';
import { ADMIN_CONSOLE_PARTS, WEB_CONSOLE_PARTS } from './consoles.ts';
import { LOGGING_PARTS } from './logging.ts';
import { MANAGEMENT_PARTS } from './management.ts';
import { METRICS_PARTS, METRICS_SERVER_PARTS } from './metrics.ts';
import { GRAFANA_PARTS, METERING_PARTS, MONITORING_PARTS, PROMETHEUS_PARTS } from './monitoring.ts';
import { SERVICE_CATALOG_PARTS } from './service-catalog.ts';

/** What an install adds once the router and the registry are up. */
export function componentParts(does: Behaviours): Steps {
  const hasPrometheus = !does.refusesOldMonitoring;
  return [
    MONITORING_PARTS,
    does.hasAdminConsole && METERING_PARTS,
    WEB_CONSOLE_PARTS,
    does.hasAdminConsole && ADMIN_CONSOLE_PARTS,
    METRICS_PARTS,
    does.hasAdminConsole && METRICS_SERVER_PARTS,
    LOGGING_PARTS,
    hasPrometheus && PROMETHEUS_PARTS,
    hasPrometheus && does.hasAdminConsole && GRAFANA_PARTS,
    AVAILABILITY_PARTS,
    SERVICE_CATALOG_PARTS,
    MANAGEMENT_PARTS,
    DESCHEDULER_PARTS,
    PROBLEM_DETECTOR_PARTS,
    AUTOHEAL_PARTS,
    does.hasAutoscaler && AUTOSCALER_PARTS,
  ].flat();
}
