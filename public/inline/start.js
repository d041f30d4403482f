// Starts the app, and owns the screen for when it cannot start or has crashed.
// This is part of the page itself, so that it works when nothing else has loaded.
{
  let failed = false;

  /** @type {(name: string, text: BlobPart) => void} */
  const download = (name, text) => {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };

  /** Each name of a database, which with a colon is a prefix in localStorage, and the mark of its keys in a file. */
  const VERSIONS = [["deduce", "old:"], ["deduce2", ""]];

  /** @type {(name: string) => Promise<[string, string][]>} */
  const readDatabase = (name) =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => {
        resolve([]);
        request.transaction?.abort();
      };
      request.onerror = reject;
      request.onsuccess = () => {
        const transaction = request.result.transaction("values");
        const [keys, rows] = [transaction.objectStore("values").getAllKeys(), transaction.objectStore("values").getAll()];
        transaction.oncomplete = () => resolve(keys.result.map((key, at) => [String(key), rows.result[at].text ?? rows.result[at]]));
        transaction.onabort = reject;
      };
      setTimeout(reject, 60_000);
    });

  /** A backup made without the app, in the format of docs/storage.md. @type {(memory?: string) => Promise<string>} */
  const backUp = async (memory = "[]") => {
    /** @type {[string, string][]} */
    const values = JSON.parse(memory);
    let whole = true;
    for (const [name, mark] of VERSIONS) {
      /** @type {(pairs: [string, string][]) => void} */
      const add = (pairs) => pairs.forEach(([key, text]) => /^(note|side|list):/.test(key) || values.push([mark + key, text]));
      try {
        const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(`${name}:`));
        add(ours.map(([key, text]) => [key.slice(name.length + 1), text]));
      } catch {
        // Storage is blocked, so nothing was stored there.
      }
      await readDatabase(name).then(add, () => (whole = false));
    }
    return JSON.stringify({ app: "deduce", v: 2, whole, values });
  };

  /** @type {(cause: "old" | Parameters<typeof deducePage.fail>[0], memory?: string) => void} */
  const fail = (cause, memory) => {
    if (failed) return;
    failed = true;
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));
    document.body.textContent = "";
    document.body.append(template.content);
    for (const other of document.querySelectorAll(`[data-cause]:not([data-cause=${cause}])`)) {
      other.remove();
    }
    /** @type {(action: string, run: () => void) => void} */
    const on = (action, run) => document.querySelector(`[data-action=${action}]`)?.addEventListener("click", run);
    on("reload", () => location.reload());
    on("backup", async () => download("deduce-backup.json", await backUp(memory)));
  };

  window.deducePage = { download, fail, hasFailed: () => failed };

  /** An exception that has passed through the app has left it in no state to go on. @type {(error: unknown) => boolean} */
  const isCrash = (error) => error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm-function/.test(error.stack ?? ""));
  /** @type {(error: unknown) => void} */
  const onError = (error) => {
    if (isCrash(error)) fail("crash");
  };
  /** Of all that the app uses, these came last to Firefox, to Chrome and to Safari. @type {() => boolean} */
  const isOld = () => !CSS.supports("selector(:has(a))") || !CSS.supports("color", "color-mix(in srgb, red, red)") || !("CompressionStream" in window);

  if (typeof WebAssembly !== "object") {
    fail("wasm");
  } else if (isOld()) {
    fail("old");
  } else {
    addEventListener("error", (event) => onError(event.error));
    addEventListener("unhandledrejection", (event) => onError(event.reason));
    const boot = "./%RELEASE%/js/boot.js";
    import(boot).then((module) => module.boot()).catch((error) => fail(isCrash(error) ? "crash" : "load"));
  }
}
