import { choice, unrecorded } from '../timeline.ts';

/** Which playbooks there are, and all that is modelled of the oldest. */
export const PLAYS = {
  playbooks: unrecorded(
    choice(
      {
        narrow: 'Only the naming of nodes is modelled.',
        install: 'The install is modelled, and no upgrade.',
        both: 'The install and the upgrade are modelled.',
      },
      {
        '3.0.7-1': ['narrow', 'c792e1d19'],
        '3.9.14-1': ['both'],
        '3.10.0-0.27.0': ['both'],
        '3.11.0-0.0.0': ['install', '77fb1ce78'],
        '3.11.0-0.1.0': ['both', 'a5dd4b486'],
      },
    ),
  ),
  controlPlane: unrecorded(
    choice(
      {
        'static-pods': 'The control plane runs in static pods, and nodes take their config from node groups.',
        services: 'The control plane runs as services, and the inventory gives each node its name and labels.',
      },
      { '3.0.7-1': ['services'], '3.10.0-0.27.0': ['static-pods'] },
    ),
  ),
  writesNodeIp: unrecorded(
    choice(
      {
        never: 'The node config never gets `nodeIP`.',
        always: 'The node config always gets `nodeIP`, which a 3.1 node takes for its hostname.',
        'if-asked': 'The node config gets `nodeIP` only with `openshift_set_node_ip`.',
      },
      {
        '3.0.7-1': ['never'],
        '3.0.8-1': ['always', 'f8618fc13'],
        '3.0.16-1': ['if-asked', '42232eb59'],
        '3.9.14-1': [null],
        '3.10.0-0.27.0': [null],
      },
    ),
  ),
};
