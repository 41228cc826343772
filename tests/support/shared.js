// Public benchmark boards and inputs are not part of the project. They are read from ../shared when it is there.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { projectDir } from './server.js';

export const sharedPath = (...parts) => join(projectDir, '..', 'shared', ...parts);

/** Options for a test that reads ../shared: `test('Korf', needsShared, …)`. */
export const needsShared = { skip: existsSync(sharedPath()) ? false : '../shared is absent' };
