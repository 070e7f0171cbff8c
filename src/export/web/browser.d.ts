// What browsers have, and TypeScript 4 does not yet know.

export {};

declare global {
  var DecompressionStream: new (format: "gzip") => ReadableWritablePair<Uint8Array, Uint8Array>;
}
