// Finds programs on this machine.

import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** The path of the first of these programs that exists. Each is a name on PATH, or a full path. */
export function findProgram(...names) {
  const directories = process.env.PATH.split(delimiter);
  return names.flatMap((name) => directories.map((directory) => resolve(directory, name))).find(existsSync);
}

/** Options for a test that needs these programs: it is skipped, with the reason, where one is absent. */
export function needsPrograms(...names) {
  const absent = names.find((name) => !findProgram(name));
  return { skip: absent ? `${absent} is not installed` : false };
}
