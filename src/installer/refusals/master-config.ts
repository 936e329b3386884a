import { isDict, type Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { problem } from '../runtime/refusal.ts';
import type { Validator } from './validator.ts';

function visibleFolders(does: Behaviours): string[] {
  return [
    ...['/etc/origin/master/', '/var/lib/origin', '/etc/origin/cloudprovider'],
    ...(does.allowsKubeletPluginPaths
      ? ['/etc/origin/kubelet-plugins', '/usr/libexec/kubernetes/kubelet-plugins']
      : []),
    ...(does.allowsLogPath ? ['/var/log/origin'] : []),
    ...(does.allowsNullPath ? ['/dev/null'] : []),
  ];
}

function isSkipped(path: string, does: Behaviours): boolean {
  if (path === '.auditConfig.policyConfiguration') return does.masterConfigPathCheck === 'tolerant';
  if (path === '.kubernetesMasterConfig.apiServerArguments.etcd-servers-overrides') return does.allowsEtcdOverrides;
  return path === '.oauthConfig.identityProviders';
}

function filePaths(value: Value, path: string, does: Behaviours): string[] {
  if (typeof value === 'string') return /^(\.\.)?\//.test(value) ? [value] : [];
  if (!Array.isArray(value) && !isDict(value)) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    isSkipped(`${path}.${key}`, does) ? [] : filePaths(item, `${path}.${key}`, does),
  );
}

export const masterConfigPathsAreVisible: Validator = ({ machine: { masterConfig }, does }) => {
  if (!masterConfig || does.masterConfigPathCheck === 'none') return;
  const { oauthConfig } = masterConfig;
  if (does.masterConfigPathCheck === 'strict' && !(isDict(oauthConfig) && 'identityProviders' in oauthConfig)) {
    const message = 'the path check crashes, as the existing master config has no oauthConfig.identityProviders';
    return problem('master-config', undefined, message, 'Add that list to the config, if only an empty one.');
  }
  const hidden = filePaths(masterConfig, '', does).filter(
    (path) => !visibleFolders(does).some((folder) => path.startsWith(folder)),
  );
  const remedy = 'Move the file below /etc/origin/master/, and update the config.';
  return hidden.map((path) =>
    problem('master-config', undefined, `the existing master config names ${path}, which its pod cannot see`, remedy),
  );
};
