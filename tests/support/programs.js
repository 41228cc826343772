// For tests that run other programs.

import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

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

/** An empty directory outside the checkout, which is removed when the test `t` ends. */
export async function temporaryDirectory(t) {
  const directory = await mkdtemp(join(tmpdir(), 'slidelab-'));
  t.after(() => rm(directory, { recursive: true, force: true, maxRetries: 5 }));
  return directory;
}
