// A classic script that runs after index.html's module. Browsers refuse modules on file://, and in a
// sandboxed frame unless the host sends a CORS header; and after a redeploy a cached page may name
// files that are gone. The single-file build has none of these troubles.

if (!customElements.get('sliding-puzzle')) location.replace(`slidelab.html${location.hash}`);
