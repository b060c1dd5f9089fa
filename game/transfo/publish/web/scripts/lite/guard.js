// JupyterLite takes any service worker that it finds for its own, and unregisters all on the host when its version
// changes. This lets it see only its own, which keeps its files working and the site's offline copy alive.
if (navigator.serviceWorker) {
  const workers = navigator.serviceWorker;
  const scope = new URL("..", location.href).href;
  const all = workers.getRegistrations.bind(workers);
  workers.getRegistrations = async () => (await all()).filter((registration) => registration.scope === scope);
  workers.getRegistration = async () => (await workers.getRegistrations())[0];
}
