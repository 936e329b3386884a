import type { Invariant } from '../invariant.ts';
import { reportGaps } from './proxy-gaps.ts';

export const nodesCallProxy = {
  id: 'nodes-call-proxy',
  severity: 'warning',
  claim: 'If the installer makes the masters bypass the proxy for the API, the nodes bypass it too.',
  symptom: 'The nodes call the API through the proxy, and join only if that can reach it.',
  check: reportGaps(true, { why: 'The installer adds that name to the list of the control plane only.' }),
} as const satisfies Invariant;
