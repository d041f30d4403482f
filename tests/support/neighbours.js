// Other pages on the app's origin: a neighbour's, and those of releases 1 and 2.

export async function visitNeighbour(page) {
  await page.route("**/neighbour", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await page.goto("neighbour");
}

/** Leaves values in a browser as an earlier release would have, while the app is not running. */
export const plant = (page, device) => visitNeighbour(page).then(() => store(page, device));

/** The same, from the page that is open. */
export async function store(page, { localStorage: local, indexedDB: archive }) {
  await page.evaluate(
    async ([local, archive]) => {
      for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
      if (!archive) return;
      const request = indexedDB.open("deduce", 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("values");
        for (const [key, text] of Object.entries(JSON.parse(archive))) store.put(text, key);
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    [local, JSON.stringify(archive)],
  );
}

/** The keys that are left in both. */
export const oldKeys = (page) =>
  page.evaluate(async () => {
    const archived = await window.deduce.useDatabase("scan", "deduce", ["", ""]);
    return [...Object.keys(localStorage).filter((key) => key.startsWith("deduce:")), ...archived.filter((_, at) => at % 2 === 0)];
  });
