import { invalidNodeName } from './invalid-node-name.ts';
import { nodeLabelledByIp } from './node-labelled-by-ip.ts';
import { nodeNameMismatch } from './node-name-mismatch.ts';
import { upperCaseHostname } from './upper-case-hostname.ts';
import { urlMismatch } from './url-mismatch.ts';

export const NAME_CLAIMS = [nodeNameMismatch, nodeLabelledByIp, invalidNodeName, upperCaseHostname, urlMismatch];
