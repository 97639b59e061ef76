// Loads Python behind the menu, and hands the page over to it.
import { download, importModule } from "./download.js";
import { openStore } from "./store.js";
import { startPython } from "./runtime.js";

const { manifest, fail, begin } = window.teabreak;
const locate = (name) => new URL(manifest.addresses[name], document.baseURI).href;
const bar = document.getElementById("loading");
const DOWNLOAD_SHARE = 0.9; // of the bar; the rest is Python starting
const PAINT_TIMEOUT_MS = 1000;

let received = 0;
function showBytes(count) {
  received += count;
  bar.value = (DOWNLOAD_SHARE * received) / manifest.startBytes;
}

try {
  begin();
  await painted();
  const starting = startPython(locate, showBytes);
  const [python, store] = await Promise.all([starting, openStore(starting)]);
  Object.assign(window.teabreak, { python, store, locate, download, load: (name) => importModule(locate(name)) });
  python.pyimport("teabreak.shell.app").start();
} catch (error) {
  console.error(error);
  // The wasm has been checked against its hash, so it is the browser that cannot compile it.
  fail(error.reason ?? (error instanceof WebAssembly.CompileError ? "old" : "start"));
}

// The menu goes on screen before the runtime takes the network. A hidden tab paints nothing, and
// with a service worker the runtime is on the device already.
function painted() {
  if (document.hidden || navigator.serviceWorker?.controller) return;
  return new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    setTimeout(resolve, PAINT_TIMEOUT_MS);
  });
}
