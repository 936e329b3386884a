import { str } from '../../../ansible/python/text.ts';
import { isDict, isTruthy, type Value } from '../../../ansible/python/value.ts';
import { disabledFeaturesAreSearchable } from '../../refusals/services.ts';
import { validateInTurn } from '../../refusals/validator.ts';
import type { Host } from '../../runtime/host.ts';
import type { Hosts, Step } from '../../runtime/run.ts';
import { FIRST_CONFLICTS, groupChecks, lastConflicts, sanitize as sanitizeWith } from '../../steps/sanitize.ts';

const at = 'playbooks/init/basic_facts.yml';
const CONTAINERIZED = 'openshift_is_containerized';
const SUBTYPE = 'openshift_deployment_subtype';

export const checkGroups = groupChecks(
  ({ variables }) => !isTruthy(variables.get('localhost', 'openshift_node_bootstrap')),
);

/** The API's port has no role default here, and the check takes the number. */
const CONFLICTS = [...FIRST_CONFLICTS, ...lastConflicts(8443)];

export function sanitize(select: Hosts): Step {
  return sanitizeWith(select, CONFLICTS);
}

/** Whether its services run in containers. It holds once the host's basic facts are set. */
export function isContainerized({ vars }: Host): boolean {
  return vars.flag(CONTAINERIZED);
}

function assignSubtype({ vars }: Host): void {
  const given = [SUBTYPE, 'deployment_subtype'].find((name) => vars.get(name) !== undefined);
  const reason = given ? { why: `${given}, as text`, inputs: [`vars.${given}`] } : { why: 'the default' };
  vars.assign(SUBTYPE, given ? str(vars.get(given) as Value) : 'basic', reason);
}

function disablesConsole({ vars }: Host): boolean {
  if (vars.get(SUBTYPE) === 'registry') return true;
  const features = vars.get('osm_disabled_features');
  const searched = isDict(features) ? Object.keys(features) : features;
  return (typeof searched === 'string' || Array.isArray(searched)) && searched.includes('WebConsole');
}

export function hostSettings(select: Hosts): Step {
  return {
    name: 'basic facts',
    perform: (run) => {
      const { masters } = run.groups;
      run.place = {
        at: 'roles/openshift_sanitize_inventory/tasks/main.yml',
        task: 'Standardize on latest variable names',
      };
      select(run).forEach(assignSubtype);
      run.place = { at, task: 'initialize_facts set fact openshift_is_atomic and openshift_is_containerized' };
      for (const { vars } of select(run)) vars.assign(CONTAINERIZED, vars.flag('containerized'));
      run.place = { at, task: 'set_fact' };
      validateInTurn(masters, [disabledFeaturesAreSearchable]);
      for (const { vars } of masters.filter(disablesConsole)) vars.assign('openshift_web_console_install', false);
    },
  };
}
