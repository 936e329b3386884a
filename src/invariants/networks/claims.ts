import { malformedProxy } from './malformed-proxy.ts';
import { mtuTooLarge } from './mtu-too-large.ts';
import { networkOverlap } from './network-overlap.ts';
import { noProxyGap } from './no-proxy-gap.ts';

export const NETWORK_CLAIMS = [networkOverlap, mtuTooLarge, malformedProxy, noProxyGap];
