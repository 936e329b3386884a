import { flag } from '../../timeline.ts';

/** What a whole run of 3.9 does about the optional components. */
export const COMPONENTS_WITH_SERVICES = {
  managementNeedsConsent: flag(
    {
      true: 'An enterprise install adds management only with `openshift_management_install_beta`.',
      false: 'Management needs no consent to its being a beta.',
    },
    {
      '3.9.14-1': [true],
      '3.9.15-1': [false, '3428dd03f'],
    },
  ),
  brokerHasSelector: flag(
    {
      true: "The Ansible broker's selector is by default made from `openshift_hosted_infra_selector`.",
      false: 'The Ansible broker has no node selector.',
    },
    {
      '3.9.14-1': [false],
      '3.9.15-1': [true, '5e999a683'],
    },
  ),
  searchesElasticsearchName: flag(
    {
      true: "Elasticsearch's external name is searched for digits, and so must be text.",
      false: "Elasticsearch's external name is not looked at.",
    },
    {
      '3.9.14-1': [false],
      '3.9.23-1': [true, 'e85f84a96'],
    },
  ),
};
