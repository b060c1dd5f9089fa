// Keeps what Python has compiled for the next visit, since compiling is most of a start.
//
// It is in IndexedDB, which plain HTTP has too, and apart from the saves. Any failure here only makes a start slower.
import { outcome } from "./indexed-db-store.js";

export const BYTECODE = "/bytecode";
const TABLE = "files";
const READ_MS = 3000;
const QUIET_MS = 300;

// Damaged bytecode can crash Python, and another release's would run old code. Neither has the right sum.
const RELEASE = checksum(new TextEncoder().encode(import.meta.url), 0);

function checksum(bytes, sum = RELEASE) {
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ bytes[at], 0x01000193);
  return sum;
}

function* filesIn(FS, folder) {
  for (const name of FS.readdir(folder).filter((name) => !name.startsWith("."))) {
    if (name.endsWith(".pyc")) yield `${folder}/${name}`;
    else yield* filesIn(FS, `${folder}/${name}`);
  }
}

export class Bytecode {
  constructor(name) {
    this.kept = new Set();
    this.reading = this.read(name).catch(() => []);
  }

  async read(name) {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "path" });
    this.database = await outcome(request);
    this.database.onversionchange = ({ target }) => target.close();
    try {
      const files = await outcome(this.database.transaction(TABLE).objectStore(TABLE).getAll());
      if (files.every(({ bytes, sum }) => checksum(bytes) === sum)) return files;
    } catch {
      // It is damaged beyond reading.
    }
    this.change((table) => table.clear());
    return [];
  }

  async restore(FS) {
    FS.mkdirTree(BYTECODE);
    // Counted from now, when all else is ready: on a slow device that alone takes seconds.
    const impatience = new Promise((resolve) => setTimeout(resolve, READ_MS, []));
    for (const { path, bytes } of await Promise.race([this.reading, impatience])) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, bytes, { canOwn: true });
      this.kept.add(path);
    }
  }

  /** Stores what is new, once Python has nothing to answer. */
  keepSoon(FS) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const fresh = [...filesIn(FS, BYTECODE)].filter((path) => !this.kept.has(path));
      if (!fresh.length) return;
      this.change((table) => {
        for (const path of fresh) {
          const bytes = FS.readFile(path);
          table.put({ path, bytes, sum: checksum(bytes) });
          this.kept.add(path);
        }
      });
    }, QUIET_MS);
  }

  /** Frees its room, and takes none again in this page. */
  giveWay() {
    this.change((table) => table.clear());
    this.database = undefined;
  }

  change(work) {
    try {
      work(this.database.transaction(TABLE, "readwrite").objectStore(TABLE));
    } catch {
      // Storage is turned off, or was cleared.
    }
  }
}
