/** What only the build knows. See web/build/bundle.js. */
declare module 'slidelab:built' {
  /** The toolchain's wasm_exec.js, then worker.js, as one classic script. */
  export const workerSource: string;
  /** Where the wasm is, under its hashed name. */
  export const wasmUrl: URL;
}
