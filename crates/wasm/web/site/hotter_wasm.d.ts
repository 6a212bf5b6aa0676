// wasm-bindgen writes hotter_wasm.js from src/lib.rs.

export default function instantiate(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export class Shell {
  static empty(): Shell;
  open_pack(lexicon: Uint8Array, vectors: Uint8Array, fitted: Uint8Array): void;
  open_connections(tables: Uint8Array, lists: Uint8Array, scorer: Uint8Array): void;
  open_model(name: string, copy: Uint8Array): void;
  answer(endpoint: string, request: string, installed: string[]): string;
}
