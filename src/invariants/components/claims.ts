import { componentFails } from './component-fails.ts';
import { noPodNetwork } from './no-pod-network.ts';
import { unboundClaim } from './unbound-claim.ts';

export const COMPONENT_CLAIMS = [noPodNetwork, componentFails, unboundClaim];
