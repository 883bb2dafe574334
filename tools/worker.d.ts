// What `crates/worker` exports, for the type checker.
interface Job {
  step(): string | undefined;
  is_done(): boolean;
  free(): void;
}

declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<{ memory: WebAssembly.Memory }>;
  Forecaster: new (question: string, advises: boolean) => Job;
  Tuner: new (question: string) => Job;
  open_file(name: string, bytes: Uint8Array, choices: string): string;
  refuse_by_size(head: Uint8Array, size: number): string | undefined;
  working_size(width: number, height: number): Uint32Array;
  find_grid(rgba: Uint8Array, width: number, height: number, progress: (share: number) => void): string;
  looks(rgba: Uint8Array, width: number, height: number, map: string): string;
  with_pictures(backup: string, files: Uint8Array[]): Uint8Array<ArrayBuffer> | undefined;
  picture_in(backup: Uint8Array, id: string): Uint8Array<ArrayBuffer> | undefined;
  play_runs(question: string, runs: number): number;
};
