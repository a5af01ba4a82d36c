// What wasm-bindgen makes of lib.rs, so that worker.js can be checked without a build.

export function initSync(source: { module: WebAssembly.Module }): unknown;
export function answer(path: string, query: string): { status: number; body: string; free(): void };
