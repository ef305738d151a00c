interface LoadOptions {
  cache: RequestCache;
  /** Whether to wait for a file however long it hangs. */
  isPatient: boolean;
}

/** What the inline scripts lend to the wasm and to one another. */
interface NimLoad {
  /** The address of one of this version's files. */
  beside(name: string): string;
  get(name: string, options: LoadOptions): Promise<Response>;
  mending<T>(load: (options: LoadOptions) => Promise<T>, isPatient?: boolean): Promise<T>;
  /** The text of one of the page's language's files. */
  json(name: string, options: LoadOptions): Promise<string>;
  // biome-ignore lint/suspicious/noExplicitAny: as for any dynamic import.
  script(name: string, options: LoadOptions): Promise<any>;
  /** Loads a module made by wasm-bindgen, fetching its two files at once. */
  module(name: string, options: LoadOptions): ReturnType<NimLoad["script"]>;
  program(name: string): void;
  programInBackground(name: string): void;
  solve(request: string): Promise<string | undefined>;
}

interface Window {
  nimLoad: NimLoad;
}
