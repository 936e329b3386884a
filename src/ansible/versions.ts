export const ANSIBLE_VERSIONS = ['2.6', '2.7', '2.8', '2.9'] as const;
export type AnsibleVersion = (typeof ANSIBLE_VERSIONS)[number];
