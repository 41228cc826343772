const SLICE_MS = 10;

/** Returns a function to await inside a long loop. It gives the page a turn whenever a slice of time is used up. */
export function pacer() {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart < SLICE_MS) return;
    // A timer would be held to one tick a second in a background tab.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    port1.close();
    sliceStart = performance.now();
  };
}
