/** What differs between the versions of Ansible that the installer pins, each on Python 2.7 with Jinja2 2.10. */

export const ANSIBLE_VERSIONS = ['2.6', '2.7', '2.8', '2.9'] as const;
export type AnsibleVersion = (typeof ANSIBLE_VERSIONS)[number];

export const OLDEST_ANSIBLE: AnsibleVersion = '2.6';

/** The first version that follows each rule. No other code compares versions. */
const SINCE = {
  // Inventories.
  acceptsEmptySections: '2.8',
  wantsTextForGroupNames: '2.8',
  refusesYamlLikeHosts: '2.8',
  listsOwnHostsFirst: '2.8',
  mergesRepeatedDicts: '2.9',
  // Templates.
  chainsUndefined: '2.8',
  keepsBareWords: '2.9',
  refusesTestsAsFilters: '2.9',
  // Filters and tests.
  flattensEvenly: '2.7',
  trimsNiceJson: '2.7',
  writesFlowYaml: '2.7',
  hasItemsToDict: '2.7',
  sortsNiceJsonIfAsked: '2.8',
  ignoresCaseInSets: '2.8',
  hasTernaryForNone: '2.8',
  namesDictItems: '2.8',
  escapesForPosix: '2.8',
  hasMandatoryMessage: '2.9',
  combinesDefinedOnly: '2.9',
  matchesAnyValue: '2.9',
} as const satisfies Record<string, AnsibleVersion>;

export type AnsibleRule = keyof typeof SINCE;

export function follows(version: AnsibleVersion, rule: AnsibleRule): boolean {
  return ANSIBLE_VERSIONS.indexOf(version) >= ANSIBLE_VERSIONS.indexOf(SINCE[rule]);
}
