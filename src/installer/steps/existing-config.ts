import { type Dict, isDict } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { configuredNetworks } from '../../contract/openshift.ts';
import { combined } from '../../support/combined.ts';
import { masterConfigPathsAreVisible } from '../refusals/master-config.ts';
import { disabledFeaturesAreSearchable } from '../refusals/services.ts';
import { validateInTurn } from '../refusals/validator.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import type { Step } from '../runtime/run.ts';

function adoptNetworks(host: Host, config: Dict): void {
  const layout = config.clusterNetworks === undefined ? host.does.oldNetworkLayout : 'read';
  for (const [name, value] of Object.entries(configuredNetworks(config))) {
    if (layout === 'ignored' && name !== 'openshift_portal_net') continue;
    if (layout === 'fails' || value === undefined) {
      const message = "the existing master config's networkConfig lacks serviceNetworkCIDR or clusterNetworks";
      host.run.refuse(host, problem('undefined-variable', undefined, message, 'Complete that section.'));
      return;
    }
    host.account.replaced = combined(host.account.replaced, { [name]: 'existing-config' as const });
    host.vars.assign(name, rendered(value), {
      why: 'taken from the existing master config',
      behaviour: 'existingConfigWins',
    });
  }
}

export const readExistingConfig: Step = {
  name: 'read existing master config',
  perform: (run) => {
    const { groups, does } = run;
    run.place = {
      at: 'roles/openshift_control_plane/tasks/check_existing_config.yml',
      task: "Check for file paths outside of /etc/origin/master in master's config",
    };
    validateInTurn(groups.masters, [masterConfigPathsAreVisible]);
    run.place = { at: 'playbooks/init/basic_facts.yml', task: 'set_fact' };
    for (const host of groups.masters) {
      const config = host.machine.masterConfig?.networkConfig;
      if (isDict(config) && does.existingConfigWins) adoptNetworks(host, config);
    }
    validateInTurn(groups.masters, [disabledFeaturesAreSearchable]);
  },
};
