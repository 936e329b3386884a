/** The selectors by which components choose their nodes. */
import { isDict } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { isSet, not } from './conditions.ts';
import { needOfEitherName } from './old-names.ts';
import type { Row, Scope } from './rows.ts';
import { PAIRS, type Shape } from './shapes.ts';

const MASTER_ROLES = { 'static-pods': 'openshift_control_plane', services: 'openshift_master' };

const FINDING_NODES: Scope = {
  file: ({ controlPlane }) => `roles/${MASTER_ROLES[controlPlane]}/tasks/ensure_nodes_matching_selector.yml`,
  task: 'Retrieve list of schedulable nodes matching selector',
};

export const NODE_LABELS: Shape = {
  wants: 'a dictionary of labels, such as {"node-role.kubernetes.io/infra": "true"}, with no quotes around it',
  fault: 'is not a dictionary of labels',
  fits: (value) => value === '' || isDict(value),
};

/** One that a template hands on first, so that text which looks like a dictionary becomes one. */
export const HANDED_ON_LABELS: Shape = {
  ...NODE_LABELS,
  fits: (value, host) => value !== null && NODE_LABELS.fits(rendered(value), host),
};

export function findsNodesBy(variable: string, shape = NODE_LABELS): Row {
  return { ...FINDING_NODES, rows: [needOfEitherName(variable, shape)] };
}

/** A selector that is not set is made from the one for infra nodes. */
export function fallsBackOnInfra(variable: string, shape = PAIRS): Row {
  return { when: not(isSet(variable)), variable: 'openshift_hosted_infra_selector', shape };
}

export function findsInfraNodesWithout(variable: string): Row {
  return { ...FINDING_NODES, rows: [fallsBackOnInfra(variable)] };
}
