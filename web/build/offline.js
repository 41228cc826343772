// The service worker, which lists the files of its build.

import { builtModule, bundleText, digest } from './bundle.js';

export function buildServiceWorker(files) {
  const hashes = [...files].map(([path, content]) => [path, `sha256-${digest(content, 'base64')}`]);
  const integrity = JSON.stringify(Object.fromEntries(hashes));
  const version = JSON.stringify(digest(integrity, 'hex').slice(0, 16));
  return bundleText('offline/service-worker.js', { plugins: [builtModule({ integrity, version })] });
}
