// Runs Python for one page. The first message names the activities, and each later one is for one of them.
import release from "./release.js";
import { BYTECODE, Bytecode } from "./bytecode.js";
import { download, LIBRARY, loadRuntime, NetworkError, runtimeUrl, stdlibUrl, unpack } from "./runtime.js";
import { IndexedDbStore } from "./indexed-db-store.js";

const GZIP = 31; // zlib's name for it

let queue;

async function start({ database, specs }) {
  let received = 0;
  const count = (bytes) => postMessage({ progress: (received += bytes) / release.bytes });
  const store = new IndexedDbStore(database);
  const bytecode = new Bytecode(`bytecode of ${database}`);
  const ours = download(new URL("transfo.bin", import.meta.url), count).then((bundle) => (FS) => {
    unpack(FS, bundle, `${LIBRARY}/site-packages`);
    return bytecode.restore(FS);
  });
  const options = { lockFileContents: { info: release.pyodideInfo, packages: {} }, env: { PYTHONPYCACHEPREFIX: BYTECODE } };
  const [pyodide] = await Promise.all([loadRuntime(options, ours, count), store.connect()]);
  const { FS } = pyodide;
  const fetchWheel = (name, path) => fetchAtOnce(runtimeUrl + name, (bytes) => {
    if (String.fromCharCode(bytes[0], bytes[1]) !== "PK") throw new Error("not a wheel");
    FS.writeFile(path, bytes);
  });
  const fetchRest = () => fetchAtOnce(`${stdlibUrl}stdlib-rest.bin`, (bytes) => {
    // The browser's own way to unpack cannot be waited for either.
    const zip = pyodide.pyimport("zlib").decompress(pyodide.toPy(bytes), GZIP);
    unpack(FS, zip.toJs().buffer, LIBRARY);
    zip.destroy();
  });
  pyodide.pyimport("sitecustomize").started(release.restOfStdlib, fetchRest);
  const browser = pyodide.pyimport("transfo.activities.browser");
  const host = browser.start(store, JSON.stringify(specs), JSON.stringify(release.wheelsByModule), fetchWheel);
  return { store, host, bytecode, FS };
}

// An import cannot wait for a promise. In a worker, a blocking request blocks nobody else.
// `take` throws on what is not our file, such as an error page. The result says whether all went well.
function fetchAtOnce(url, take) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    take(new Uint8Array(request.response));
    return true;
  } catch {
    return false;
  }
}

async function answer(python, { place, message }) {
  const { store, host, bytecode, FS } = python;
  const replies = await store.transact(() => host.receive(place, message));
  postMessage({ replies, saved: store.saved });
  if (store.saved) bytecode.keepSoon(FS);
  else bytecode.giveWay(); // Work comes before a quick start.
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
