import type { AnsibleVersion } from '../../ansible/versions.ts';
import { choice, unrecorded } from '../timeline.ts';

/** The Ansible that `requirements.txt` pins. A recording is made under one Ansible, whatever its build. */
export const ANSIBLE = {
  ansible: unrecorded(
    choice<AnsibleVersion>(
      {
        '2.6': 'The build pins Ansible 2.6 or an older one, and the rules of 2.6 read the inventory.',
        '2.7': 'The build pins Ansible 2.7, whose rules read the inventory.',
        '2.8': 'The build pins Ansible 2.8, whose rules read the inventory.',
        '2.9': 'The build pins Ansible 2.9, whose rules read the inventory.',
      },
      {
        '3.0.7-1': ['2.6'],
        '3.10.143-1': ['2.7', '76b1e9d16'],
        '3.11.91-1': ['2.7', 'f8570074f'],
        '3.11.119-1': ['2.8', '2c17d4c7b'],
        '3.11.155-1': ['2.9', '8c1c8edd1'],
      },
    ),
  ),
};
