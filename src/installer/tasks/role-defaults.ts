import type { Value } from '../../ansible/python/value.ts';
import { DEFAULT_API_PORT } from '../facts/master.ts';

/** The installer's own defaults for the variables that the model reads. Any inventory value beats them. */
export const ROLE_DEFAULTS: ReadonlyMap<string, Value> = new Map<string, Value>([
  ['openshift_master_api_port', DEFAULT_API_PORT],
  ['openshift_generate_no_proxy_hosts', true],
  [
    'openshift_master_admission_plugin_config',
    {
      'openshift.io/ImagePolicy': {
        configuration: {
          kind: 'ImagePolicyConfig',
          apiVersion: 'v1',
          executionRules: [
            {
              name: 'execution-denied',
              onResources: [{ resource: 'pods' }, { resource: 'builds' }],
              reject: true,
              matchImageAnnotations: [{ key: 'images.openshift.io/deny-execution', value: 'true' }],
              skipOnResolutionFailure: true,
            },
          ],
        },
      },
    },
  ],
]);
