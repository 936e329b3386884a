import type { Line } from '../../playbooks/line.ts';
import { install } from './install.ts';
import { prerequisites } from './prerequisites.ts';

export const WITH_SERVICES: Line = { prerequisites, install };
