// Fetches what this address needs beside the core, which would ask for it only once it runs.
// A name belongs to an address that has each of its words: a_b to #/a/b, and b too.
{
  /** Filled in by scripts/splits.js: the files of each split. @type {Record<string, string[]>} */
  const splits = JSON.parse("%SPLITS%");
  /** Likewise, those that a board is dealt from. @type {Record<string, string[]>} */
  const dealers = JSON.parse("%DEALERS%");
  const path = location.hash.split("?")[0].split("/");
  /** @type {(files: Record<string, string[]>) => Set<string>} */
  const wanted = (files) => new Set(Object.keys(files).flatMap((name) => (name.split("_").every((word) => path.includes(word)) ? files[name] : [])));
  for (const file of wanted(splits)) {
    const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: `%RELEASE%/${file}` };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
  // A worker cannot take a preloaded file, but it shares the browser's cache.
  if (!navigator.serviceWorker?.controller) {
    for (const file of wanted(dealers)) fetch(`%RELEASE%/${file}`).then((response) => response.blob()).catch(() => undefined);
  }
}
