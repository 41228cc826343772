// Builds the site round a compiled wasm. build.sh runs it:
//
//   node web/build/main.js slidelab.wasm wasm_exec.js dist

import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import lzma from 'lzma-native';
import { bundleWorker } from './bundle.js';
import { buildServiceWorker } from './offline.js';
import { buildSingleFile } from './single-file.js';
import { buildSite } from './site.js';

const [wasmPath, wasmExecPath, outDir] = process.argv.slice(2);
// Packed with xz, the wasm is over a quarter smaller than gzipped, and as small on a host that compresses nothing.
const wasm = await lzma.compress(await readFile(wasmPath), { check: lzma.CHECK_CRC32 });
const solver = { wasm, workerSource: await bundleWorker(wasmExecPath) };
const [files, singleFile] = await Promise.all([buildSite(solver), buildSingleFile(solver)]);
files.set('sw.js', await buildServiceWorker(files));
// Added last, since it would double what every visitor keeps for use offline.
files.set('slidelab.html', singleFile);

await rm(outDir, { recursive: true, force: true });
for (const [path, content] of files) {
  await mkdir(dirname(join(outDir, path)), { recursive: true });
  await writeFile(join(outDir, path), content);
}
console.error(`Built ${files.size} files in ${outDir}/`);
