import { asText } from '../../ansible/python/text.ts';
import { problem } from '../runtime/refusal.ts';
import type { Validator } from './validator.ts';

const TYPE = 'openshift_deployment_type';
const REMEDY = `Set ${TYPE} to origin or openshift-enterprise.`;

export const deploymentTypeIsSet: Validator = (host) =>
  !host.vars.has(TYPE) && problem('undefined-variable', TYPE, `${TYPE} is not set`, REMEDY);

export const deploymentTypeIsKnown: Validator = (host) => {
  const type = host.vars.get(TYPE);
  if (type === 'origin' || type === 'openshift-enterprise') return;
  const variable = host.vars.definition(TYPE) || !host.vars.definition('deployment_type') ? TYPE : 'deployment_type';
  return problem('deployment-type', variable, `${variable}=${asText(type)} is not a deployment type`, REMEDY);
};

export const BROKER_CHECKS = ['ansible', 'template'].map((broker): Validator => {
  const [remove, install] = [`${broker}_service_broker_remove`, `${broker}_service_broker_install`];
  const conflict = problem('broker-conflict', remove, `${remove} is on, and so is ${install}`, `Set ${install}=false.`);
  return (host) => host.vars.flag(remove) && host.vars.flag(install, true) && conflict;
});

/** The installer looks for the web console among them, which a blank, a number or a switch does not allow. */
export const disabledFeaturesAreSearchable: Validator = ({ vars }) => {
  const variable = 'osm_disabled_features';
  const features = vars.get(variable);
  if (features !== null && typeof features !== 'number' && typeof features !== 'boolean') return;
  if (vars.get('openshift_deployment_subtype') === 'registry') return;
  return problem('template-error', variable, `${variable} is not a list`, 'Give it a list, or remove it.');
};
