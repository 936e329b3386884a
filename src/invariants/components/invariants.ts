import { ansibleTooNew } from './ansible-too-new.ts';
import { componentFails } from './component-fails.ts';
import { invalidRouteHost } from './invalid-route-host.ts';
import { noPodNetwork } from './no-pod-network.ts';
import { staticPodMissing } from './static-pod-missing.ts';
import { unboundClaim } from './unbound-claim.ts';

export const COMPONENT_INVARIANTS = [
  ansibleTooNew,
  staticPodMissing,
  noPodNetwork,
  componentFails,
  invalidRouteHost,
  unboundClaim,
];
