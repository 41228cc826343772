// Finds, installs and starts browsers.

import { spawnSync } from 'node:child_process';
import { chromium, firefox } from 'playwright-core';
import { findProgram } from './programs.js';

const ADVICE = `No Chromium or Chrome was found, and none could be installed.
Install one (apt install chromium, brew install --cask google-chrome, or
npx playwright-core install chromium), or set CHROME_BIN to the path of yours.`;

function findChromium() {
  return (
    process.env.CHROME_BIN ||
    findProgram(
      'chromium',
      'google-chrome',
      'google-chrome-stable',
      'chromium-browser',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:/Program Files/Google/Chrome/Application/chrome.exe',
      chromium.executablePath(),
    )
  );
}

/** The path of a Chromium or Chrome, which is installed first if there is none. */
export function ensureChromium() {
  const installers = ['npx playwright-core install --no-shell chromium'];
  if (process.getuid?.() === 0 && findProgram('apt-get')) {
    installers.unshift('apt-get update && apt-get install -y --no-install-recommends chromium');
  }
  for (const installer of installers) {
    if (findChromium()) break;
    console.error(`Installing Chromium: ${installer}`);
    spawnSync(installer, { shell: true, stdio: ['ignore', 2, 2] });
  }
  const path = findChromium();
  if (!path) throw new Error(ADVICE);
  return path;
}

/** Starts a headless Chromium, with any further command-line arguments. The caller closes it. */
export function launchBrowser({ args = [] } = {}) {
  return chromium.launch({ executablePath: ensureChromium(), args: ['--disable-gpu', '--disable-quic', ...args] });
}

const firefoxPath =
  process.env.FIREFOX_BIN || findProgram('firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox');

/** Options for a test that needs Firefox. */
export const needsFirefox = { skip: firefoxPath ? false : 'Firefox is not installed' };

/**
 * Starts the stock Firefox, over WebDriver BiDi. This is why playwright-core is held at 1.64: later
 * versions send emulation.setMediaFeaturesOverride, which Firefox ESR 153 does not know.
 */
export function launchFirefox(options) {
  return firefox.launch({ channel: 'moz-firefox', executablePath: firefoxPath, ...options });
}
