// Runs Python for one page. The first message names the activities, and each later one is for one of them.
import release from "./release.js";
import { download, LIBRARY, loadRuntime, NetworkError, runtimeUrl, unpack } from "./runtime.js";
import { IndexedDbStore } from "./indexed-db-store.js";

let queue;

async function start({ database, specs }) {
  let received = 0;
  const count = (bytes) => postMessage({ progress: (received += bytes) / release.bytes });
  const store = new IndexedDbStore(database);
  const [pyodide, bundle] = await Promise.all([
    loadRuntime({ lockFileContents: { info: release.pyodideInfo, packages: {} } }, count),
    download(new URL("transfo.bin", import.meta.url), count),
    store.connect(),
  ]);
  unpack(pyodide.FS, bundle, `${LIBRARY}/site-packages`);
  const fetchWheel = (name, path) => {
    const bytes = fetchAtOnce(runtimeUrl + name);
    if (bytes) pyodide.FS.writeFile(path, bytes);
    return !!bytes;
  };
  const browser = pyodide.pyimport("transfo.activities.browser");
  return { store, host: browser.start(store, JSON.stringify(specs), JSON.stringify(release.wheelsByModule), fetchWheel) };
}

// An import cannot wait for a promise. In a worker, a blocking request blocks nobody else.
function fetchAtOnce(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  const bytes = new Uint8Array(request.response);
  return request.status === 200 && String.fromCharCode(bytes[0], bytes[1]) === "PK" ? bytes : null;
}

async function answer(python, { place, message }) {
  const { store, host } = python;
  const replies = await store.transact(() => host.receive(place, message));
  postMessage({ replies, saved: store.saved });
  return python;
}

function fail(error) {
  console.error(error);
  const unfit = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  postMessage({ failed: error instanceof NetworkError ? "network" : unfit ? "browser" : "crashed" });
}

onmessage = ({ data }) => {
  queue = (queue ? queue.then((python) => python && answer(python, data)) : start(data)).catch(fail);
};
