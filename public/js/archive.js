// The archive of finished games: texts by key, in IndexedDB. src/platform/archive.rs is the caller.

const STORE = "values";
const PAGE = 250;
/** Some browsers never answer a request to open. */
const PATIENCE_MS = 5000;

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const request = indexedDB.open("deduce", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  /** @type {Promise<never>} */
  const timeout = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  const database = await Promise.race([answer(request), timeout]);
  database.onclose = database.onversionchange = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

/** @type {(mode: IDBTransactionMode) => Promise<IDBObjectStore>} */
async function begin(mode) {
  try {
    // A game leaves localStorage once it is here, so it must really be on the disk.
    return (await (opening ??= open())).transaction(STORE, mode, { durability: "strict" }).objectStore(STORE);
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

/** @type {(store: IDBObjectStore) => Promise<unknown>} */
const committed = ({ transaction }) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/** @type {(keys: string[]) => Promise<(string | undefined)[]>} */
export async function read(keys) {
  const store = await begin("readonly");
  return Promise.all(keys.map((key) => answer(store.get(key))));
}

/** The next keys after one, of those that begin with `kind`, each followed by its text. @type {(range: string[]) => Promise<string[]>} */
export async function readPage([kind, after]) {
  const store = await begin("readonly");
  const range = IDBKeyRange.bound(after || kind, `${kind}\uffff`, true);
  const [keys, texts] = await Promise.all([answer(store.getAllKeys(range, PAGE)), answer(store.getAll(range, PAGE))]);
  return keys.flatMap((key, index) => [key, texts[index]]);
}

/**
 * Makes all the writes if every check finds its text, and says whether it did. No text is a removal.
 * @param {[checks: [string, string | undefined][], writes: [string, string | undefined][]]} changes
 * @returns {Promise<boolean>}
 */
export async function write([checks, writes]) {
  const store = await begin("readwrite");
  const found = await Promise.all(checks.map(([key]) => answer(store.get(key))));
  if (checks.some(([, text], index) => text !== found[index])) return false;
  for (const [key, text] of writes) {
    if (text === undefined) store.delete(key);
    else store.put(text, key);
  }
  await committed(store);
  return true;
}

/** @returns {Promise<void>} */
export async function clear() {
  const store = await begin("readwrite");
  store.clear();
  await committed(store);
}
