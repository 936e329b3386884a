/** What is wrong with a node group. No message holds an edit's value, which may be secret. */
import { isDict, own, type Value } from '../../ansible/python/value.ts';
import { ARGUMENT_SECTIONS, editedValues, isEdit } from '../../cluster/group-config.ts';
import { type FlagKind, kubeletFlags } from '../../cluster/kubelet-flags.ts';
import { isNodeLabel, type NodeGroup } from '../../contract/placement.ts';
import { didYouMean } from '../../support/suggest.ts';

export interface Fault {
  readonly cause: string;
  /** Completes "the node group NAME". */
  readonly wrong: string;
  readonly remedy: string;
  /** What gives up on it: the installer's module, the sync pod, the kubelet, or nothing at all. */
  readonly failsIn: 'module' | 'sync' | 'kubelet' | 'nothing';
}

interface Form {
  readonly wants: string;
  readonly fits: (value: Value) => boolean;
}

const TEXT: Form = { wants: 'text', fits: (value) => typeof value === 'string' };
const SWITCH: Form = { wants: 'True or False', fits: (value) => typeof value === 'boolean' };
const NUMBER: Form = { wants: 'a whole number', fits: Number.isInteger };
const SECTION: Form = { wants: 'a dictionary', fits: isDict };
const TEXTS: Form = {
  wants: "a list of texts in quotes, such as ['50']",
  fits: (value) => Array.isArray(value) && value.every((item) => item === null || TEXT.fits(item)),
};

function each(form: Form, keys: string): [string, Form][] {
  return keys.split(/\s+/).map((key) => [key, form]);
}

/** Every key at the top of a node config, and those below it that inventories are known to edit. */
const FIELDS = new Map([
  ...each(
    TEXT,
    `apiVersion kind nodeName nodeIP masterKubeConfig dnsDomain dnsIP dnsBindAddress dnsRecursiveResolvConf
    networkPluginName volumeDirectory iptablesSyncPeriod networkConfig.networkPluginName imageConfig.format
    servingInfo.bindAddress`,
  ),
  ...each(
    SECTION,
    `servingInfo masterClientConnectionOverrides networkConfig imageConfig podManifestConfig authConfig dockerConfig
    kubeletArguments proxyArguments volumeConfig`,
  ),
  ...each(SWITCH, 'allowDisabledDocker enableUnidling imageConfig.latest'),
  ...each(NUMBER, 'networkConfig.mtu masterClientConnectionOverrides.burst'),
  ...each(TEXTS, 'dnsNameservers servingInfo.cipherSuites'),
]);

const joinedBy = (sign: string) => (text: string) => text.split(',').every((pair) => !pair || pair.includes(sign));

const FLAG_VALUES: Partial<Record<FlagKind, readonly [wants: string, fits: (text: string) => boolean]>> = {
  integer: ['a whole number with no unit', (text) => /^[+-]?(?:\d+|0x[\da-f]+)$/i.test(text)],
  boolean: ['true or false', (text) => /^(?:[01tf]|true|false)$/i.test(text)],
  duration: ['a time with its unit, such as 10s', (text) => /^[+-]?(?:0|(?:[\d.]+(?:[nuµm]?s|m|h))+)$/.test(text)],
  pairs: ['name=value pairs with commas between them', joinedBy('=')],
  thresholds: ['thresholds such as memory.available<100Mi', joinedBy('<')],
};

function flagFault(flag: string, values: Value[]): Fault | undefined {
  const kind = kubeletFlags().get(flag.replaceAll('_', '-'));
  if (!kind)
    return {
      cause: 'unknown-flag',
      wrong: `gives the kubelet the flag ${flag}, which it does not have`,
      remedy: `Correct that edit, or remove it.${didYouMean(flag, kubeletFlags().keys())}`,
      failsIn: 'kubelet',
    };
  const [wants, fits] = own(FLAG_VALUES, kind) ?? [];
  if (!fits || values.every((value) => typeof value !== 'string' || fits(value))) return undefined;
  const wrong = `gives the kubelet's ${flag} a value that it cannot parse`;
  return { cause: 'flag-value', wrong, remedy: `Give it ${wants}.`, failsIn: 'kubelet' };
}

function editFault(path: string, value: Value): Fault | undefined {
  const [section = '', flag, below] = path.split('.');
  if (!FIELDS.has(section)) {
    const meant = kubeletFlags().has(section) ? ` Did you mean kubeletArguments.${section}?` : '';
    const remedy = `Correct that edit, or remove it.${meant || didYouMean(section, FIELDS.keys())}`;
    return {
      cause: 'unknown-key',
      wrong: `edits ${section}, which a node config does not have`,
      remedy,
      failsIn: 'nothing',
    };
  }
  const isFlag = flag !== undefined && ARGUMENT_SECTIONS.includes(section);
  const form = isFlag ? TEXTS : FIELDS.get(path);
  if (!form || value === null) return undefined;
  if (form.fits(value) && !(isFlag && below))
    return isFlag && section === 'kubeletArguments' && (value as Value[]).length > 0
      ? flagFault(flag, value as Value[])
      : undefined;
  const key = isFlag ? `${section}.${flag}` : path;
  const wrong = `gives ${key} a value of the wrong type`;
  return { cause: 'wrong-type', wrong, remedy: `Give ${key} ${form.wants}.`, failsIn: 'sync' };
}

function labelFault(label: string): Fault {
  const isOnlySpaced = isNodeLabel(label.replace(/\s*=\s*/, '=').trim());
  return {
    cause: 'malformed-label',
    wrong: `has the label "${label}", which is not well formed`,
    remedy: "Write each label as 'key=value', with only letters, digits, '-', '_' and '.' in a value of up to 63.",
    failsIn: isOnlySpaced ? 'nothing' : 'sync',
  };
}

const NOT_AN_EDIT: Fault = {
  cause: 'malformed-edit',
  wrong: 'has an edit that is not a dictionary with key and value',
  remedy: "Write each as in {'key': 'kubeletArguments.max-pods', 'value': ['40']}.",
  failsIn: 'module',
};

export function groupFaults(group: NodeGroup, dropsEditedLabels: boolean): Fault[] {
  const edited = [...editedValues(group)].filter(
    ([path]) => !(dropsEditedLabels && path === 'kubeletArguments.node-labels'),
  );
  return [
    ...(group.edits.every(isEdit) ? [] : [NOT_AN_EDIT]),
    ...edited.flatMap(([path, value]) => editFault(path, value) ?? []),
    ...(group.labels ?? []).filter((label) => !isNodeLabel(label)).map(labelFault),
  ];
}
