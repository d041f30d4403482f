// Fetches the code of this address beside the core, which would ask for it only once it runs.
// A split belongs to an address that has each word of its name: a_b to #/a/b, and b too.
{
  /** Filled in by scripts/finish-site.js: the files of each split. @type {Record<string, string[]>} */
  const splits = JSON.parse("%SPLITS%");
  const path = location.hash.split("?")[0].split("/");
  /** @type {Set<string>} */
  const wanted = new Set();
  for (const [name, files] of Object.entries(splits)) {
    if (name.split("_").every((word) => path.includes(word))) for (const file of files) wanted.add(file);
  }
  for (const file of wanted) {
    const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: `%RELEASE%/${file}` };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
}
