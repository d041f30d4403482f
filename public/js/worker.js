// The Web Worker: it loads the engine that its name says, and runs that engine's jobs.

/** @type {Promise<{ run(job: Uint8Array): Uint8Array }>} */
const engine = import(new URL(`../${self.name}.js`, import.meta.url).href).then(async (module) => {
  await module.default();
  return module;
});
// A failure to load is reported with the first job.
engine.catch(() => undefined);

self.onmessage = async ({ data }) => {
  self.postMessage("working");
  try {
    self.postMessage((await engine).run(data));
  } catch {
    self.postMessage("failed");
  }
};
