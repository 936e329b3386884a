import { apiUnreachable } from './api-unreachable.ts';
import { etcdUnreachable } from './etcd-unreachable.ts';
import { internalNameShadowed } from './internal-name-shadowed.ts';
import { invalidNodeName } from './invalid-node-name.ts';
import { kubeletUnreachable } from './kubelet-unreachable.ts';
import { nameNotCertified } from './name-not-certified.ts';
import { nodeLabelledByIp } from './node-labelled-by-ip.ts';
import { nodeNameMismatch } from './node-name-mismatch.ts';
import { publicNameUnreachable } from './public-name-unreachable.ts';
import { sharedMasterAddress } from './shared-master-address.ts';
import { upperCaseHostname } from './upper-case-hostname.ts';
import { urlMismatch } from './url-mismatch.ts';
import { wildcardSearchDomain } from './wildcard-search-domain.ts';

export const NAME_INVARIANTS = [
  nodeNameMismatch,
  nodeLabelledByIp,
  invalidNodeName,
  upperCaseHostname,
  urlMismatch,
  etcdUnreachable,
  apiUnreachable,
  kubeletUnreachable,
  sharedMasterAddress,
  wildcardSearchDomain,
  internalNameShadowed,
  nameNotCertified,
  publicNameUnreachable,
];
