// Fetches the site's files, in the page or in a worker. A file is at assets/<its hash>/<its name>,
// so each is checked against its own address, and only a sound one enters the offline copy.

const COPY = `teabreak ${new URL("../../", import.meta.url)}`;
const STALL_SECONDS = 10;
const LARGEST_CHECKED = 40e6; // bytes; hashing takes the whole file into memory

// The reason is "network", "stalled", "page" (the host sent one instead) or "damaged".
export class DownloadError extends Error {
  constructor(reason, url) {
    super(`${url}: ${reason}`);
    Object.assign(this, { name: "DownloadError", reason });
  }
}

// Gives an ArrayBuffer, or a Blob if that is the `form`. When `isCopying`, failing to keep the file
// is an error too.
export async function download(url, { form = "arrayBuffer", onBytes, isCopying } = {}) {
  const kept = hashIn(url) && (await fromCopy(url, form).catch(() => undefined));
  if (kept) return onBytes?.(kept.byteLength ?? kept.size), kept;

  const priority = isCopying ? "low" : "auto";
  let file = await fromNetwork(url, form, onBytes, { priority });
  // The browser's own cache may hold the bad answer, and would for a year.
  if (file.fault) file = await fromNetwork(url, form, onBytes, { priority, cache: "reload" });
  if (file.fault) throw new DownloadError(file.fault, url);

  if (isCopying) await keep(url, file);
  else if (hashIn(url) && !(file.content.size > LARGEST_CHECKED)) keep(url, file).catch(() => {});
  return file.content;
}

// Streamed from the copy, the wasm is ready sooner and the browser may keep its compiled code. It
// was checked on its way in, and is checked again only if it does not compile.
export async function downloadWasm(url, onBytes) {
  try {
    if (navigator.serviceWorker?.controller && (await inCopy(url))) {
      return await WebAssembly.compileStreaming(fetch(url));
    }
  } catch {}
  return WebAssembly.compile(await download(url, { onBytes }));
}

// A browser neither says why a module failed, nor tries the same address again.
const retries = new Map();
export async function importModule(url) {
  const attempt = () => unlessStalled(url, import(retries.has(url) ? `${url}?${retries.get(url)}` : url));
  try {
    return await attempt();
  } catch (error) {
    retries.set(url, Date.now());
    if (error instanceof DownloadError) throw error;
    await download(url);
    return attempt();
  }
}

const inCopy = (url) => caches.match(url, { cacheName: COPY, ignoreVary: true });

async function fromCopy(url, form) {
  const response = await inCopy(url);
  if (!response) return undefined;
  const content = await response[form]();
  if (await isSound(url, content)) return content;
  await (await caches.open(COPY)).delete(url, { ignoreVary: true });
}

// The copy exists only while shell/offline.py wants one.
async function keep(url, { content, headers }) {
  // This copies the bytes, so it comes before any wait: decoding a sound empties the caller's buffer.
  const response = new Response(content, { headers });
  if (!(await caches.has(COPY))) throw new DOMException("no copy", "QuotaExceededError");
  // Streaming needs this media type, which not every host sends.
  if (url.endsWith(".wasm")) response.headers.set("Content-Type", "application/wasm");
  await (await caches.open(COPY)).put(url, response);
}

let partsReceived = 0; // by all downloads

async function fromNetwork(url, form, onBytes, options) {
  const stopper = new AbortController();
  const { signal } = stopper;
  try {
    // The header takes the request past the service worker.
    const request = fetch(url, { ...options, signal, headers: { "Teabreak-Copying": "1" } });
    const { ok, headers, body } = await unlessStalled(url, request);
    if (!ok) throw new DownloadError("network", url);
    let ownParts = 0;
    const counter = new TransformStream({
      transform(part, stream) {
        partsReceived++, ownParts++;
        onBytes?.(part.length);
        stream.enqueue(part);
      },
    });
    const reading = new Response(body.pipeThrough(counter), { headers })[form]();
    const content = await unlessStalled(url, reading, () => ownParts);
    // Some hosts answer for a missing file with a page of their own, as does a sign-in.
    const isPage = /^text\/html/.test(headers.get("Content-Type"));
    const isRight = await isSound(url, content, !isPage || /(\/|\.html)$/.test(url));
    return { content, headers, fault: isRight ? undefined : isPage ? "page" : "damaged" };
  } catch (error) {
    stopper.abort();
    throw error instanceof DownloadError ? error : new DownloadError("network", url);
  }
}

// A request may be queued behind others, so until it has an answer any file's bytes are progress.
// Ticks are counted, rather than time, so that a busy or sleeping page is not taken for a stall.
function unlessStalled(url, pending, progress = () => partsReceived) {
  let timer;
  const stall = new Promise((_, reject) => {
    let before = progress();
    let quietSeconds = 0;
    timer = setInterval(() => {
      quietSeconds = progress() === before ? quietSeconds + 1 : 0;
      before = progress();
      if (quietSeconds >= STALL_SECONDS) reject(new DownloadError("stalled", url));
    }, 1000);
  });
  return Promise.race([pending, stall]).finally(() => clearInterval(timer));
}

const hashIn = (url) => url.match(/(?:^|\/)assets\/([0-9a-f]{16})\/[^/]+$/)?.[1];

// A plain-http address has no crypto.subtle.
async function isSound(url, content, ifUnknown = true) {
  if (!hashIn(url) || !crypto.subtle || content.size > LARGEST_CHECKED) return ifUnknown;
  const bytes = content instanceof Blob ? await content.arrayBuffer() : content;
  const digest = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  return digest.getBigUint64(0) === BigInt(`0x${hashIn(url)}`);
}
