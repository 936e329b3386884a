import { COMPONENTS } from './components.ts';
import { CONFIGS } from './configs.ts';
import { IMAGES } from './images.ts';
import { NAMES } from './names.ts';
import { NETWORKS } from './networks.ts';
import { PLACEMENT } from './placement.ts';
import { VARIABLES } from './variables.ts';

/** By finding, the examples of its causes. */
export const EXAMPLES = { ...NAMES, ...NETWORKS, ...CONFIGS, ...COMPONENTS, ...PLACEMENT, ...IMAGES, ...VARIABLES };
