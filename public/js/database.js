// Texts by key, in IndexedDB. src/platform/database.rs is the caller.

/** A value, and 1 if localStorage should have it too. The earlier database has bare texts. @typedef {{ text: string, inUse?: 1 }} Row */
/** A key, the text that it must still have, its new text or none to remove it, and whether it is in use. @typedef {[string, string | undefined, string | undefined, boolean]} Change */

const OURS = "deduce2";
const STORE = "values";
const IN_USE = "inUse";
const PAGE = 100;
/** Some browsers never answer a request to open. */
const PATIENCE_MS = 5000;

/** @type {Map<string, Promise<IDBDatabase | undefined>>} */
const connections = new Map();

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(row: Row | string | undefined) => string | undefined} */
const textOf = (row) => (typeof row === "object" ? row.text : row);

/** Creates our database if it is missing, and no other. @type {(name: string) => Promise<IDBDatabase | undefined>} */
async function open(name) {
  const request = indexedDB.open(name, 1);
  let isMissing = false;
  request.onupgradeneeded = () => {
    isMissing = name !== OURS;
    if (isMissing) request.transaction?.abort();
    else request.result.createObjectStore(STORE).createIndex(IN_USE, IN_USE);
  };
  /** @type {Promise<never>} */
  const timeout = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  try {
    const database = await Promise.race([answer(request), timeout]);
    database.onversionchange = () => database.close();
    return database;
  } catch (error) {
    if (isMissing) return undefined;
    throw error;
  }
}

/**
 * Does some work in one transaction, and gives its result once that is on the disk. iOS closes a
 * connection in the background without a word, so a failure gets a second try on a new one.
 * @template T
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 * @param {T} missing What a database that does not exist gives.
 * @returns {Promise<T>}
 */
async function transact(name, mode, work, missing) {
  for (let tries = connections.has(name) ? 2 : 1; ; tries -= 1) {
    const connection = connections.get(name) ?? open(name);
    connections.set(name, connection);
    try {
      const database = await connection;
      if (!database) {
        connections.delete(name);
        return missing;
      }
      const transaction = database.transaction(STORE, mode, { durability: "strict" });
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const done = work(transaction.objectStore(STORE)).catch((error) => {
        if (mode === "readwrite" && !transaction.error) transaction.abort();
        throw error;
      });
      return (await Promise.all([done, committed]))[0];
    } catch (error) {
      connections.delete(name);
      connection.then((database) => database?.close()).catch(() => undefined);
      if (tries === 1) throw error;
    }
  }
}

/** @type {(kind: string, after?: string) => IDBKeyRange} */
const rangeOf = (kind, after) => IDBKeyRange.bound(after || kind, `${kind}\uffff`, Boolean(after));

export const database = {
  /** Each key's text, followed by whether it is in use. @type {(name: string, keys: string[]) => Promise<unknown[]>} */
  read: async (name, keys) => {
    const rows = await transact(name, "readonly", (store) => Promise.all(keys.map((key) => answer(store.get(key)))), []);
    return keys.flatMap((_, at) => [textOf(rows[at]), Boolean(rows[at]?.inUse)]);
  },

  /** The next keys after one, of those that begin with `kind`, each followed by its text. @type {(name: string, range: string[]) => Promise<unknown[]>} */
  scan: (name, [kind, after]) =>
    transact(name, "readonly", async (store) => {
      const range = rangeOf(kind, after);
      const [keys, rows] = await Promise.all([answer(store.getAllKeys(range, PAGE)), answer(store.getAll(range, PAGE))]);
      return keys.flatMap((key, at) => [key, textOf(rows[at])]);
    }, []),

  /** @type {(name: string) => Promise<IDBValidKey[]>} */
  keysInUse: (name) => transact(name, "readonly", (store) => answer(store.index(IN_USE).getAllKeys()), []),

  /** @type {(name: string, kinds: string[]) => Promise<number>} */
  count: (name, [kind]) => transact(name, "readonly", (store) => answer(store.count(rangeOf(kind))), 0),

  /** Makes all the changes if each finds its text, and says whether it did. @type {(name: string, changes: Change[]) => Promise<boolean>} */
  write: (name, changes) =>
    transact(name, "readwrite", async (store) => {
      const found = await Promise.all(changes.map(([key]) => answer(store.get(key))));
      if (changes.some(([, expected], at) => expected !== textOf(found[at]))) return false;
      for (const [key, , text, isInUse] of changes) {
        if (text === undefined) store.delete(key);
        else store.put(isInUse ? { text, inUse: 1 } : { text }, key);
      }
      return true;
    }, false),

  /** @type {(name: string) => Promise<undefined>} */
  clear: (name) => transact(name, "readwrite", (store) => answer(store.clear()), undefined),
};
