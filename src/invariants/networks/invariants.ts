import { addressClash } from './address-clash.ts';
import { malformedProxy } from './malformed-proxy.ts';
import { mtuTooLarge } from './mtu-too-large.ts';
import { networkMismatch } from './network-mismatch.ts';
import { networkOverlap } from './network-overlap.ts';
import { noProxyGap } from './no-proxy-gap.ts';
import { nodesCallProxy } from './nodes-call-proxy.ts';
import { portClash } from './port-clash.ts';
import { portDenied } from './port-denied.ts';

export const NETWORK_INVARIANTS = [
  networkOverlap,
  mtuTooLarge,
  malformedProxy,
  noProxyGap,
  nodesCallProxy,
  networkMismatch,
  portClash,
  portDenied,
  addressClash,
];
