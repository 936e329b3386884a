import { printed } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import type { Validator } from './validator.ts';

const TYPE = 'openshift_deployment_type';
const REMEDY = `Set ${TYPE} to origin or openshift-enterprise.`;

export const deploymentTypeIsSet: Validator = (host) =>
  !host.has(TYPE) && problem('undefined-variable', TYPE, `${TYPE} is not set`, REMEDY);

export const deploymentTypeIsKnown: Validator = (host) => {
  const type = host.get(TYPE);
  if (type === 'origin' || type === 'openshift-enterprise') return;
  const variable = host.definition(TYPE) || !host.definition('deployment_type') ? TYPE : 'deployment_type';
  return problem('deployment-type', variable, `${variable}=${printed(type)} is not a deployment type`, REMEDY);
};

export const BROKER_CHECKS = ['ansible', 'template'].map((broker): Validator => {
  const [remove, install] = [`${broker}_service_broker_remove`, `${broker}_service_broker_install`];
  const conflict = problem('broker-conflict', remove, `${remove} is on, and so is ${install}`, `Set ${install}=false.`);
  return (host) => host.flag(remove) && host.flag(install, true) && conflict;
});
