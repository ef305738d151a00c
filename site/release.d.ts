/** What crates/site writes above worker.js. */
declare const RELEASE: {
  /** The name of this version's folder. */
  version: string;
  /** The integrity hash of each file to keep, by its path within the site. */
  files: Record<string, string>;
};
