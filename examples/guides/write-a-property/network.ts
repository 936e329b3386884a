import { accepted, cases, simulateDrawn } from 'factsim/arbitraries';
import fc from 'fast-check';

const NETWORK = '172.24.0.0/14';

/** Whatever else the inventory says, each master's config gets the service network that we ask for. */
export function keepsOurNetwork(builds: string) {
  const installs = cases({ builds, playbook: 'install', used: false, mistakes: false });
  const ours = installs.map((drawn) => ({
    ...drawn,
    extraVars: { ...drawn.extraVars, openshift_portal_net: NETWORK },
  }));

  return fc.property(accepted(ours), (drawn) => {
    const { hosts = {} } = simulateDrawn(drawn).outcome();
    const configs = Object.values(hosts).flatMap((host) => host.masterConfig ?? []);
    return configs.length > 0 && configs.every((config) => config.serviceNetworkCIDR === NETWORK);
  });
}
