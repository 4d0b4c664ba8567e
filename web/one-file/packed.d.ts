// Modules that build.js makes.

declare module "packed:contents" {
  /** The WebAssembly module, gzipped and in base 64. */
  export const engine: string;
  /** The whole source of worker.js. */
  export const worker: string;
  export const samples: Record<string, string>;
}

declare module "packed:glue" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export function answer(route: string, body: Uint8Array): string;
}
