import { etcdOpen } from './etcd-open.ts';
import { garbledCloudConfig } from './garbled-cloud-config.ts';
import { invalidMasterConfig } from './invalid-master-config.ts';
import { missingConfigFile } from './missing-config-file.ts';
import { unmountedPath } from './unmounted-path.ts';
import { unusableCertificate } from './unusable-certificate.ts';

export const CONFIG_INVARIANTS = [
  missingConfigFile,
  unmountedPath,
  invalidMasterConfig,
  unusableCertificate,
  garbledCloudConfig,
  etcdOpen,
];
