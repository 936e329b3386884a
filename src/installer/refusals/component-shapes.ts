/** Shapes that the roles of several components need. */
import { isTruthy } from '../../ansible/python/value.ts';
import type { Shape } from './shapes.ts';

export const FILLED: Shape = { wants: 'a value that is not blank', fault: 'is blank', fits: isTruthy };

export const GONE: Shape = { wants: 'nothing', fault: 'is no longer supported', fits: () => false };

/** A task asks whether the file exists, and goes on without it if not. */
export const OPTIONAL_PATH: Shape = { wants: 'the path of a file', fits: (value) => typeof value === 'string' };
