/** What the API rejects in the sections of its config that the inventory gives whole. */
import { dictOf } from '../../ansible/python/loose-data.ts';
import { asText } from '../../ansible/python/text.ts';
import { type Dict, isDict, isTruthy, type Value } from '../../ansible/python/value.ts';
import { auditConfigOf } from '../../cluster/config-files.ts';
import { AUDIT_CONFIG } from '../../contract/openshift.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { type Flaw, mistyped } from './field-types.ts';

export interface ConfigSection {
  readonly cause: string;
  readonly variable: string;
  readonly read: (master: HostResult, result: Result) => Value | undefined;
  readonly flaw: (section: Dict) => Flaw | false | undefined;
}

const AUDIT_LIMITS = ['maximumFileRetentionDays', 'maximumRetainedFiles', 'maximumFileSizeMegabytes'];

function auditFlaw(audit: Dict): Flaw | false {
  const text = ['auditFilePath', 'policyFile', 'logFormat'];
  const wrong = mistyped(audit, { 'True or False': ['enabled'], 'a whole number': AUDIT_LIMITS, text });
  if (wrong) return wrong;
  const { enabled, policyFile, policyConfiguration, auditFilePath, logFormat } = audit;
  if (!enabled || !(policyFile || policyConfiguration)) return false;
  if (policyFile && policyConfiguration) return ['both policyFile and policyConfiguration', 'Keep one of them.'];
  if (!auditFilePath) return ['a policy, but no auditFilePath', 'Give it an auditFilePath below /var/lib/origin/.'];
  const isKnown = !logFormat || logFormat === 'json' || logFormat === 'legacy';
  return !isKnown && ['an unknown logFormat', 'Use json or legacy.'];
}

function optionsFlaw(options: Dict): Flaw | undefined {
  const dashed = Object.keys(options).find((option) => option.startsWith('-'));
  if (dashed) return [`the option ${dashed}`, 'Write it without the leading dashes.'];
  return mistyped(options, { 'a list of texts': Object.keys(options) });
}

function admissionFlaw(plugins: Dict): Flaw | false {
  const isWrong = (config: Value): boolean =>
    isTruthy(dictOf(config).location) === isDict(dictOf(config).configuration);
  const [plugin] = Object.entries(plugins).find(([, config]) => isWrong(config)) ?? [];
  return (
    plugin !== undefined && [
      `a plugin ${plugin} without exactly one of configuration and location`,
      `Write it as {"${plugin}": {"configuration": {"apiVersion": "v1", "kind": KIND, ...}}}.`,
    ]
  );
}

function imagePolicyFlaw(policy: Dict): Flaw | false {
  const limits = [
    'maxImagesBulkImportedPerRepository',
    'scheduledImageImportMinimumIntervalSeconds',
    'maxScheduledImageImportsPerMinute',
  ];
  const isRegistry = (entry: Value): boolean => /^[^:]+(?::\d+)?$/.test(asText(dictOf(entry).domainName));
  const registries = policy.allowedRegistriesForImport ?? [];
  return (
    mistyped(policy, { 'a whole number': limits, 'True or False': ['disableScheduledImport'] }) ??
    (!(Array.isArray(registries) && registries.every(isRegistry)) && [
      'allowed registries that are not each a domainName',
      'Write them as [{"domainName": "HOST:PORT"}], with no scheme.',
    ])
  );
}

type SectionFact = 'api_server_args' | 'controller_args' | 'admission_plugin_config' | 'image_policy_config';

function fromFact(cause: string, prefix: string, fact: SectionFact, flaw: ConfigSection['flaw']): ConfigSection {
  return { cause, variable: prefix + fact, read: ({ facts }) => facts?.master?.[fact], flaw };
}

export const CONFIG_SECTIONS: readonly ConfigSection[] = [
  { cause: 'audit', variable: AUDIT_CONFIG, read: (master, result) => auditConfigOf(result, master), flaw: auditFlaw },
  fromFact('options', 'osm_', 'api_server_args', optionsFlaw),
  fromFact('options', 'osm_', 'controller_args', optionsFlaw),
  fromFact('admission', 'openshift_master_', 'admission_plugin_config', admissionFlaw),
  fromFact('image-policy', 'openshift_master_', 'image_policy_config', imagePolicyFlaw),
];
