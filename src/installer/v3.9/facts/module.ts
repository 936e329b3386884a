import type { FactsModule } from '../../facts/module.ts';
import { OBSOLETE_KEYS } from '../../facts/store.ts';
import { callsOf } from './bindings.ts';
import { deriveCommon } from './common.ts';
import { deriveMaster } from './master.ts';
import { validateSessionSecrets } from './session-secrets.ts';

export const FACTS_OF_SERVICES: FactsModule = {
  calls: callsOf,
  obsoleteKeys: (does) => (does.storesEtcdHosts ? ['etcd_port'] : OBSOLETE_KEYS),
  validate: validateSessionSecrets,
  common: deriveCommon,
  master: deriveMaster,
  nodeNameKey: ({ cloudprovider }) => (cloudprovider?.kind === 'gce' ? 'gce' : 'hostname'),
  nodeNameReason: () => ({ why: 'common.hostname in lower case', inputs: ['common.hostname'] }),
};
