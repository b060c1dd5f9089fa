// Loads Pyodide from our compressed files, for our worker and for JupyterLite's.
import release from "./release.js";

const STALL_MS = 45000;
const ZIP_ENTRY = 0x04034b50;
const EMPTY_ZIP = "PK\x05\x06".padEnd(22, "\0");

export const runtimeUrl = new URL(release.runtime, import.meta.url).href;
export const stdlibUrl = new URL(release.stdlib, import.meta.url).href;
export const LIBRARY = `/lib/python${release.pyodideInfo.python.split(".", 2).join(".")}`;

export class NetworkError extends Error {}

function lost(cause) {
  throw new NetworkError("a download failed", { cause });
}

/** The file's unpacked bytes. `count` hears of each packed piece, and a download that stalls is given up. */
export async function download(url, count = () => {}) {
  const abort = new AbortController();
  let stall;
  const alive = () => {
    clearTimeout(stall);
    stall = setTimeout(() => abort.abort(), STALL_MS);
  };
  const counter = new TransformStream({
    transform(piece, stream) {
      alive();
      count(piece.length);
      stream.enqueue(piece);
    },
  });
  try {
    alive();
    const response = await fetch(url, { signal: abort.signal });
    // What is not our file, such as an error page or half of it, fails to unpack.
    return await new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch (error) {
    lost(error);
  } finally {
    clearTimeout(stall);
  }
}

// A script that did not arrive is a TypeError. One that this browser cannot read is a SyntaxError.
const script = (name) => import(runtimeUrl + name).catch((error) => (error instanceof TypeError ? lost(error) : Promise.reject(error)));

/** Writes out one of our zips, whose entries are stored as they are. Python's `zipfile` would take far longer. */
export function unpack(FS, zip, folder) {
  const view = new DataView(zip);
  for (let at = 0; view.getUint32(at, true) === ZIP_ENTRY; ) {
    const [size, nameSize] = [view.getUint32(at + 18, true), view.getUint16(at + 26, true)];
    const path = `${folder}/${new TextDecoder().decode(new Uint8Array(zip, at + 30, nameSize))}`;
    at += 30 + nameSize + size;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(zip, at - size, size), { canOwn: true });
    FS.utime(path, 0, 0); // Python takes bytecode only if its source has the same time as before.
  }
}

/** `more` is the promise of a function that adds files before Python starts. */
export async function loadRuntime(options, more, count) {
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, stdlib, addFiles] = await Promise.all([
    script("pyodide.js"),
    script("pyodide.asm.js"),
    // Compiled here, because Pyodide waits for ever if the browser cannot compile it.
    download(`${runtimeUrl}wasm.bin`, count).then((bytes) => WebAssembly.compile(bytes)),
    download(`${stdlibUrl}stdlib.bin`, count),
    more,
  ]);
  // Python compiles a module twice when it imports it from a zip, and compiling is most of the start.
  const fsInit = (FS) => {
    unpack(FS, stdlib, LIBRARY);
    return addFiles(FS);
  };
  // Pyodide has no option for files that are already in hand, so it is handed them when it asks.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const inHand = { [`${runtimeUrl}python_stdlib.zip`]: EMPTY_ZIP, [`${runtimeUrl}pyodide.asm.wasm`]: "" };
  globalThis.fetch = async (url, ...rest) => (url in inHand ? new Response(inHand[url]) : fetch(url, ...rest));
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_response, imports) => {
        WebAssembly.instantiateStreaming = instantiateStreaming;
        return { module: wasm, instance: await WebAssembly.instantiate(wasm, imports).catch(reject) };
      };
      loadPyodide({ ...options, indexURL: runtimeUrl, createPyodideModule, fsInit, env: { ...options.env, PYTHONPATH: LIBRARY } }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
  }
}
