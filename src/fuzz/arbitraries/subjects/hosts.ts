import type { Subject } from '../draft.ts';
import { HOST_SETUP_DRAWS } from './host-setup.ts';
import { NETWORK_PLUGIN_MISTAKES } from './network-plugins.ts';
import { NODE_DRAWS } from './nodes.ts';

export const HOSTS_DRAWS: Subject = {
  settings: [...HOST_SETUP_DRAWS.settings, ...NODE_DRAWS.settings],
  mistakes: [...HOST_SETUP_DRAWS.mistakes, ...NODE_DRAWS.mistakes, ...NETWORK_PLUGIN_MISTAKES],
};
