// The worker's entry point: a second Python, for work that would stall the page.
import { download } from "./download.js";
import { startPython } from "./runtime.js";

let starting;
const mounted = new Set();

// For as long as this worker lives. browser/worker.py watches the lock.
navigator.locks?.request(self.name, () => new Promise(() => {})).catch(() => {});

onmessage = async ({ data: { addresses, touchPoints, archives, task, request, buffer } }) => {
  // Pyodide avoids a crash on iPads, which call themselves Macs. It knows one by this, which workers lack.
  navigator.maxTouchPoints ??= touchPoints;
  let python;
  try {
    const wanted = archives.filter((name) => !mounted.has(name));
    starting ??= startPython((name) => addresses[name]);
    const downloads = wanted.map((name) => download(addresses[name]));
    const [started, ...contents] = await Promise.all([starting, ...downloads]);
    python = started;
    wanted.forEach((name, index) => {
      python.pyimport("teabreak.browser.code").mount(name, contents[index]);
      mounted.add(name);
    });
  } catch (error) {
    return postMessage({ kind: "unavailable", text: String(error) });
  }
  try {
    const report = (text) => postMessage({ kind: "progress", text });
    const text = python.pyimport("teabreak.browser.code").run(task, request, buffer, report);
    postMessage({ kind: "done", text });
  } catch (error) {
    postMessage({ kind: "failed", text: String(error) });
  }
};
