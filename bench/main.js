// Times the built site in Chromium. `./build.sh bench --help` says how.

import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { runBaseline } from './baseline.js';
import { startBrowser } from './browser.js';
import { features } from './features.js';
import { page } from './page.js';
import { lengths, peers } from './peers.js';
import { count, median, time } from './report.js';
import { file, large, seeded, sharing } from './seeded.js';

const SUITES = { peers, seeded, large, sharing, lengths, features, page };

const USAGE = `usage: ./build.sh bench [suite ...] [--seed N] [--count N]
       ./build.sh bench --file boards.txt [--goal blank-first]

suites: ${Object.keys(SUITES).join(', ')} (default: peers, seeded)
--count limits the boards of each file in the lengths suite.`;

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: text, count: text, file: text, goal: text, help: { type: 'boolean' } },
});
const names = positionals.length > 0 ? positionals : ['peers', 'seeded'];
if (values.help || !names.every((name) => Object.hasOwn(SUITES, name))) {
  console.error(USAGE);
  process.exit(values.help ? 0 : 2);
}

const browser = await startBrowser();
try {
  const runs = await browser.visit('blank.html', async (page) => {
    const runs = [];
    while (runs.length < 5) runs.push(await page.evaluate(runBaseline));
    return runs;
  });
  const baselineMs = median(runs.map(({ ms }) => ms));
  console.log(`Chromium ${browser.version}, ${availableParallelism()} cores of ${cpus()[0].model}.`);
  console.log(`Baseline: plain JavaScript IDA* takes ${time(baselineMs)} for ${count(runs[0].nodes)} nodes.`);
  const options = { ...values, seed: Number(values.seed ?? 1), count: Number(values.count ?? Infinity), baselineMs };
  for (const suite of values.file ? [file] : names.map((name) => SUITES[name])) await suite(browser, options);
} finally {
  await browser.close();
}
