/** The part of the Navigation API that the app reads. Older browsers have none. */
declare var navigation: { currentEntry: { index: number } | null } | undefined;

/** What inline/start.js offers the app. */
declare var deducePage: {
  download(name: string, text: string | Blob): void;
  /** Replaces the page with the cause, a reload and a backup: this one, else the stored values. */
  fail(cause: "wasm" | "load" | "crash", memory?: string): void;
  hasFailed(): boolean;
};
