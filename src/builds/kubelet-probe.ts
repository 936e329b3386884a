import { isWithin } from './variables/spans.ts';

/** Whether the approval of the nodes' requests goes on until the API can call each kubelet, as oc_csr_approve does. */
export function approvalCallsKubelets(tag: string): boolean {
  return isWithin('3.10.36..3.10.183 3.11.0-0.23.0..', tag);
}
