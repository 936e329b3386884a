/** Where each build puts things on a host, so far as no written value shows it. */
import type { Layout } from '../contract/layout.ts';
import type { Build } from './build.ts';
import { isWithin, THREE_NINE } from './variables/spans.ts';

const MOUNTS = ['/etc/origin/master/', '/etc/origin/cloudprovider/', '/var/lib/origin/'];

function apiMounts(tag: string): string[] {
  if (isWithin(THREE_NINE, tag)) return ['/etc/origin/', '/var/lib/origin/', '/var/log/', '/etc/pki/'];
  return isWithin('3.10.62..3.10.183 3.11.30..', tag) ? [...MOUNTS, '/etc/pki/'] : MOUNTS;
}

export function layoutOf({ does, tag }: Build): Layout {
  return {
    apiMounts: apiMounts(tag),
    auditMount: does.searchesAuditPath ? '/var/log/origin/' : undefined,
    namesProviderCas: does.providerCaPaths !== 'given',
    namesCaOfInsecureLdap: isWithin('3.10.42..3.10.51', tag),
    oldExporterTakes9100: isWithin('..3.11.0-0.20.0', tag),
  };
}
