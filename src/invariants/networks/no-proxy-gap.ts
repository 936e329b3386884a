import type { Invariant } from '../invariant.ts';
import { reportGaps } from './proxy-gaps.ts';

export const noProxyGap = {
  id: 'no-proxy-gap',
  severity: 'warning',
  claim: "With a proxy, `no_proxy` covers the cluster's own names and addresses.",
  symptom: 'Calls inside the cluster go to the proxy, and time out or are forbidden there.',
  check: reportGaps(false),
} as const satisfies Invariant;
