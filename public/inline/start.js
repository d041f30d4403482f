// Starts the app, and owns the screen for when it cannot start or has crashed.
// This is part of the page itself, so that it works when nothing else has loaded.
{
  const PREFIX = "deduce:";
  let failed = false;

  /** @type {(name: string, text: BlobPart) => void} */
  const download = (name, text) => {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };

  /** A backup made without the app, in the format of docs/storage.md. @type {() => string} */
  const storedBackup = () => {
    /** @type {[string, string][]} */
    let values = [];
    try {
      values = Object.entries(localStorage)
        .filter(([key]) => key.startsWith(PREFIX))
        .map(([key, value]) => [key.slice(PREFIX.length), value]);
    } catch {
      // Storage is blocked, so nothing was stored.
    }
    return JSON.stringify({ app: "deduce", v: 1, values });
  };

  /** @type {(cause: "old" | Parameters<typeof deducePage.fail>[0], backup?: string) => void} */
  const fail = (cause, backup) => {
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
    on("backup", () => download("deduce-backup.json", backup ?? storedBackup()));
  };

  window.deducePage = { download, fail, hasFailed: () => failed };

  /** @type {(error: unknown) => void} */
  const onError = (error) => {
    if (error instanceof WebAssembly.RuntimeError) fail("crash");
  };
  /** Of all that the app uses, these came last to Firefox, to Chrome and to Safari. @type {() => boolean} */
  const isOld = () => !CSS.supports("selector(:has(a))") || !CSS.supports("color", "color-mix(in srgb, red, red)") || !("CompressionStream" in window);

  if (typeof WebAssembly === "object") {
    addEventListener("error", (event) => onError(event.error));
    addEventListener("unhandledrejection", (event) => onError(event.reason));
    const boot = "./%RELEASE%/js/boot.js";
    import(boot).then((module) => module.boot()).catch(() => fail(isOld() ? "old" : "load"));
  } else {
    fail("wasm");
  }
}
