import { asText } from '../../ansible/python/text.ts';
import { firstSet } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';

const SUSPECTS = ['public_api_url', 'public_console_url', 'api_port', 'api_use_ssl', 'console_use_ssl'].map(
  (key) => `openshift_master_${key}`,
);

/** Scheme, host and port, without a port that the scheme implies. */
function origin(url: string): string {
  return url
    .toLowerCase()
    .split('/', 3)
    .join('/')
    .replace(/^(https:.*):443$|^(http:.*):80$/, '$1$2');
}

export const urlMismatch = {
  id: 'url-mismatch',
  severity: 'warning',
  claim:
    'The public URLs of the API and the console have the same scheme, host and port, because one server answers both.',
  symptom: 'Logging in to the console leads to a page that does not load.',
  check: ({ groups: { firstMaster: host }, given: { variables } }, _cluster, report) => {
    const master = host?.facts?.master;
    if (!host || !master) return;
    const [api, web] = [asText(master.public_api_url), asText(master.public_console_url)];
    const areBothGiven =
      variables.has('openshift_master_public_api_url') && variables.has('openshift_master_public_console_url');
    if (areBothGiven || web.startsWith(`${api}/`) || origin(api) === origin(web)) return;
    report(host, {
      cause: 'console-set-apart',
      message: `the API is at ${api}, but the console at ${web}`,
      why: "The console's port, SSL switch and URL have variables of their own, which do not follow the API's.",
      remedy: "Give the console's variable the same value as the API's.",
      variable: firstSet(host, ...SUSPECTS),
    });
  },
} as const satisfies Invariant;
