// The pages' saves, for JupyterLite's kernel, so that a lesson's page and its notebook hold one and the same work.
// A kernel runs Python whenever it likes, so this copy is brought up to date as soon as anything is saved.
import { databaseOf, IndexedDbStore } from "./indexed-db-store.js";

export async function sharedStore(root) {
  const store = new IndexedDbStore(databaseOf(root));
  await store.connect();
  let queue = Promise.resolve();
  const sync = () => (queue = queue.then(() => store.transact(() => {})));
  store.news.onmessage = sync;
  await sync();
  return {
    read: (key) => store.read(key),
    keys: () => store.keys(),
    write(key, text) {
      store.write(key, text);
      sync();
    },
  };
}
