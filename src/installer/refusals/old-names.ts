/** On some builds an old variable overwrites its successor, and is then the one to blame. */
import { allOf, type Condition, isSet, not, on, oneOf } from './conditions.ts';
import type { Row } from './rows.ts';
import type { Shape } from './shapes.ts';

const LOGGING = {
  install_logging: 'deploy',
  use_ops: 'enable_ops_cluster',
  es_nodeselector: 'elasticsearch_nodeselector',
  es_ops_nodeselector: 'elasticsearch_ops_nodeselector',
  kibana_nodeselector: 'kibana_nodeselector',
  kibana_ops_nodeselector: 'kibana_ops_nodeselector',
  curator_nodeselector: 'curator_nodeselector',
  curator_ops_nodeselector: 'curator_ops_nodeselector',
  fluentd_nodeselector: 'fluentd_nodeselector_label',
};

export const OLD_NAMES: ReadonlyMap<string, string> = new Map([
  ...Object.entries(LOGGING).map(
    ([name, old]) => [`openshift_logging_${name}`, `openshift_hosted_logging_${old}`] as const,
  ),
  ['openshift_metrics_install_metrics', 'openshift_hosted_metrics_deploy'],
  ['openshift_metrics_storage_kind', 'openshift_hosted_metrics_storage_kind'],
]);

function isInForce(old: string): Condition {
  return allOf(({ does }) => does.translatesHostedStorage, isSet(old), not(on('openshift_skip_deprecation_check')));
}

/** The condition, on whichever name of the variable is in force. */
export function byEitherName(condition: (variable: string) => Condition, variable: string): Condition {
  const old = OLD_NAMES.get(variable);
  if (!old) return condition(variable);
  return oneOf(allOf(isInForce(old), condition(old)), allOf(not(isInForce(old)), condition(variable)));
}

/** The need, of whichever name of the variable is in force. */
export function needOfEitherName(variable: string, shape: Shape): Row {
  const old = OLD_NAMES.get(variable);
  if (!old) return { variable, shape };
  return {
    rows: [
      { when: isInForce(old), variable: old, shape },
      { when: not(isInForce(old)), variable, shape },
    ],
  };
}
