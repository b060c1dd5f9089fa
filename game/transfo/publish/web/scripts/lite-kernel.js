// What JupyterLite's kernel takes for Pyodide: the same runtime as the pages use, with the notebooks' packages.
import { download, LIBRARY, loadRuntime, stdlibUrl, unpack } from "./runtime.js";
import { sharedStore } from "./shared-store.js";

const lockFileURL = new URL("../../lite/packages/pyodide-lock.json", import.meta.url).href;
// The kernel's own start-up raises this warning, which JupyterLite would show as an error.
const env = { PYTHONWARNINGS: "ignore:Parsing dates involving a day of month" };

export async function loadPyodide(options) {
  // A student may import anything.
  const rest = download(`${stdlibUrl}stdlib-rest.bin`).then((zip) => (FS) => unpack(FS, zip, LIBRARY));
  globalThis.transfoSiteStore = await sharedStore(new URL("../../", import.meta.url));
  return loadRuntime({ ...options, lockFileURL, env }, rest);
}
