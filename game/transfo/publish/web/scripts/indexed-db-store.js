// The site's saves, in IndexedDB. Python needs its store at once, so it works on a copy in memory.
//
// Each message is answered inside one transaction: read what other tabs changed, run Python, write what it changed.
// The browser runs such transactions one at a time across tabs, so no tab can write over work that it has not seen.

const OPEN_MS = 8000;
const TABLES = ["stamps", "texts"];

export const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class IndexedDbStore {
  constructor(name) {
    this.name = name;
    this.texts = new Map();
    this.stamps = new Map(); // What the database held for each key when we last looked.
    this.unsaved = new Set();
  }

  get saved() {
    return !!this.database && this.unsaved.size === 0;
  }

  read(key) {
    return this.texts.get(key);
  }

  write(key, text) {
    if (text === this.texts.get(key)) return;
    this.hold(key, text);
    this.unsaved.add(key);
  }

  keys() {
    return [...this.texts.keys()];
  }

  hold(key, text) {
    if (text === undefined) this.texts.delete(key);
    else this.texts.set(key, text);
  }

  /** Where storage is turned off, the work goes on in memory. */
  async connect() {
    try {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => TABLES.forEach((table) => request.result.createObjectStore(table));
      this.database = await Promise.race([outcome(request), new Promise((resolve) => setTimeout(resolve, OPEN_MS))]);
      this.database.onversionchange = ({ target }) => target.close();
    } catch {
      this.database = undefined;
    }
  }

  /** Returns `work(keys that another tab changed)`. What could not be saved is tried again the next time. */
  async transact(work) {
    // Safari drops the connection of a tab that was in the background, and so does clearing the site's data.
    const begun = await this.begin().catch(async () => {
      if (this.database) await this.connect();
      return this.begin().catch(() => null);
    });
    const result = work(begun?.changed ?? []);
    if (begun) await this.commit(begun.transaction).catch(() => {});
    return result;
  }

  async begin() {
    const transaction = this.database.transaction(TABLES, "readwrite");
    const stamps = new Map(await outcome(transaction.objectStore("stamps").getAll()));
    const changed = [...new Set([...stamps.keys(), ...this.stamps.keys()])].filter((key) => stamps.get(key) !== this.stamps.get(key));
    const texts = await Promise.all(changed.map((key) => outcome(transaction.objectStore("texts").get(key))));
    changed.forEach((key, index) => {
      this.hold(key, texts[index]);
      this.unsaved.delete(key);
    });
    this.stamps = stamps;
    return { transaction, changed };
  }

  async commit(transaction) {
    const [stamps, texts] = TABLES.map((table) => transaction.objectStore(table));
    const written = new Map(this.stamps);
    try {
      for (const key of this.unsaved) {
        if (this.texts.has(key)) {
          written.set(key, Math.random());
          texts.put(this.texts.get(key), key);
          stamps.put([key, written.get(key)], key);
        } else {
          written.delete(key);
          texts.delete(key);
          stamps.delete(key);
        }
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    this.stamps = written;
    this.unsaved.clear();
  }
}
