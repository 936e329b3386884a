/** Mirrors, image names and versions. */
import { type Subject, variable, variables } from '../draft.ts';

const END = '${component}:${version}';
const ORIGIN = { openshift_deployment_type: 'origin' };

export const IMAGES_DRAWS: Subject = {
  settings: [],
  mistakes: [
    variable(
      'oreg_url',
      `https://mirror.example.com/openshift/origin-${END}`,
      'mirror.example.com/openshift3/ose-<component>:<version>',
      'mirror.example.com/openshift3/ose-:',
      'mirror.example.com/openshift/origin-${component}',
    ),
    variables(
      { ...ORIGIN, oreg_url: `mirror.example.com/proxy/openshift/origin-${END}` },
      { ...ORIGIN, oreg_url: `mirror:5000/openshift/origin-${END}` },
      { ...ORIGIN, oreg_url: `mirror.example.com/okd/origin-${END}` },
    ),
    variable('openshift_web_console_image', 'mirror.example.com/OKD/console', 'mirror.example.com/okd/console:v3.9'),
    [
      ...variable('openshift_image_tag', ({ build }) => `${build.line}.0`),
      ...variable('openshift_pkg_version', ({ build }) => `-${build.line}`),
    ],
    variable('openshift_docker_blocked_registries', 'all', 'docker.io,quay.io', 'registry.example.com'),
  ],
};
