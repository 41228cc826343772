// Builds the site round a compiled wasm. build.sh runs it:
//
//   node web/build/main.js slidelab.wasm wasm_exec.js dist

import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { bundleWorker } from './bundle.js';
import { buildSite } from './site.js';

const [wasmPath, wasmExecPath, outDir] = process.argv.slice(2);
const solver = { wasm: await readFile(wasmPath), workerSource: await bundleWorker(wasmExecPath) };
const files = await buildSite(solver);

await rm(outDir, { recursive: true, force: true });
for (const [path, content] of files) {
  await mkdir(dirname(join(outDir, path)), { recursive: true });
  await writeFile(join(outDir, path), content);
}
console.error(`Built ${files.size} files in ${outDir}/`);
