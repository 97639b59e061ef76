// IndexedDB as two tables by key: `documents` of JSON text, and `files` of blobs.
import { openDB } from "./idb.js";

const FULL_SITE = "teabreak";
const NAME = window.teabreak.manifest.store;
const TABLES = ["documents", "files"];
const RECORDS = "records/"; // Documents that are read on need, as in engine/documents.py.
// These grow with play, so the start leaves them for `read_history` in shell/store.py. In key order.
const NOT_AT_START = ["deleted/", "helped/", RECORDS, "result/", "rounds/"];
const OPEN_TIMEOUT_MS = 5000; // Some browsers neither open nor refuse.
const PIECE_BYTES = 8e6;

// Pyodide knows an error by its stack or by the class name DOMException. Chromium's error for full
// storage has neither, and Python would wait for ever on a promise that fails with it.
if (!("stack" in DOMException.prototype)) DOMException.prototype.stack = "";

// Gives null where storage is forbidden. The wait for it is timed from when `needed` resolves.
export function openStore(needed) {
  const wait = () => new Promise((resolve) => setTimeout(resolve, OPEN_TIMEOUT_MS));
  return connect(needed.then(wait, wait)).catch(() => null);
}

// Given a slice, or a blob made of one, WebKit stores all of the file that it was cut from, and
// that shows only after a restart. So only bytes that have been read are stored.
async function copyOf(blob) {
  const pieces = [];
  for (let start = 0; start < blob.size; start += PIECE_BYTES) {
    pieces.push(new Blob([await blob.slice(start, start + PIECE_BYTES).arrayBuffer()]));
  }
  return new Blob(pieces, { type: blob.type });
}

const asBlob = (value) => (value?.buffer ? new Blob([value.buffer], { type: value.type }) : value);

// The full Teabreak's documents and files, among which earlier releases kept every site's.
async function shared() {
  const refuseToMake = (_, __, ___, making) => (making.done.catch(() => {}), making.abort());
  const database = await openDB(FULL_SITE, undefined, { upgrade: refuseToMake }).catch((error) => {
    if (error.name !== "AbortError") throw error;
  });
  if (!database) return ["[]", []];
  const transaction = database.transaction(TABLES);
  database.close(); // once the transaction ends
  const [documents, files] = await Promise.all(
    TABLES.map(async (name) => {
      const table = transaction.objectStore(name);
      const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()]);
      return keys.map((key, index) => [String(key), name === "files" ? asBlob(values[index]) : String(values[index])]);
    }),
  );
  return [JSON.stringify(documents), files];
}

// This is noted outside the database, or erasing that would bring the earlier rounds back.
function isNewlySeparate() {
  try {
    return NAME !== FULL_SITE && !localStorage.getItem(`${NAME}.separate`);
  } catch {
    return false;
  }
}

function noteSeparate() {
  try {
    localStorage.setItem(`${NAME}.separate`, "yes");
  } catch {}
}

async function connect(timeout) {
  // What Python has yet to take: lists of changes, "opened", "erased" and "cleared".
  const waiting = [];
  const news = new EventTarget();
  function tell(item) {
    waiting.push(item);
    news.dispatchEvent(new Event("news"));
  }

  // The connection is made again on need. Safari drops it in the background, and any browser
  // does when the site's data is cleared, after which the database is a new one.
  let connection, database;
  let hasOpened = false;
  function open() {
    let isNew = false;
    return (connection ??= openDB(NAME, undefined, {
      upgrade: (empty) => (TABLES.forEach((table) => empty.createObjectStore(table)), (isNew = true)),
      blocking: (_, __, event) => (event.target.close(), (connection = database = undefined)),
      terminated: () => (connection = database = undefined),
    }).then(
      (opened) => {
        if (isNew && hasOpened) setTimeout(tell, 0, "cleared");
        hasOpened = true;
        return (database = opened);
      },
      (error) => ((connection = undefined), Promise.reject(error)),
    ));
  }

  // Every document but those whose keys start with one of these.
  async function texts(skipped) {
    const table = (await open()).transaction("documents").store;
    const starts = ["", ...skipped.map((prefix) => `${prefix}\uffff`)];
    const ranges = starts.map((start, index) => IDBKeyRange.bound(start, skipped[index] ?? "\uffff"));
    const parts = ranges.map(async (range) => {
      const [keys, values] = await Promise.all([table.getAllKeys(range), table.getAll(range)]);
      return keys.map((key, index) => [String(key), String(values[index])]);
    });
    return (await Promise.all(parts)).flat();
  }

  const otherTabs = new BroadcastChannel(`${NAME} 2`);
  otherTabs.onmessage = ({ data }) => tell(data);
  const reading = texts(NOT_AT_START);
  const inTime = await Promise.race([reading, timeout]);
  if (inTime) waiting.unshift(inTime);
  else reading.then((found) => (tell(found), tell("opened")), () => {});

  // All or nothing. Each table's changes are pairs of key and value, and null deletes.
  async function apply(changes) {
    const transaction = (database ?? (await open())).transaction(TABLES, "readwrite");
    try {
      for (const name of TABLES) {
        const table = transaction.objectStore(name);
        for (const [key, value] of changes[name]) {
          (value == null ? table.delete(key) : table.put(value, key)).catch(() => {});
        }
      }
    } catch (error) {
      transaction.done.catch(() => {});
      transaction.abort(); // A write that throws would leave those before it standing.
      throw error;
    }
    transaction.commit?.(); // Now, in case the page is about to close.
    await transaction.done;
  }

  // Safari's private windows store buffers but not blobs, and there a blob among other writes
  // hangs the transaction. So one is tried alone first.
  let keepsBlobs;
  async function tryBlob() {
    try {
      await open();
      await database.put("files", new Blob(["?"]), "?");
      await database.delete("files", "?");
      return true;
    } catch (error) {
      if (error?.name === "QuotaExceededError") throw error;
      return false;
    }
  }

  async function commit(documentsJson, files) {
    if (files.some(([, blob]) => blob)) {
      const asBuffer = async (blob) => ({ type: blob.type, buffer: await blob.arrayBuffer() });
      const storable = (keepsBlobs ??= await tryBlob()) ? copyOf : asBuffer;
      files = await Promise.all(files.map(async ([key, blob]) => [key, blob && (await storable(blob))]));
    }
    const documents = JSON.parse(documentsJson);
    await apply({ documents, files });
    otherTabs.postMessage(documents.filter(([key]) => !key.startsWith(RECORDS)));
  }

  async function erase() {
    const transaction = (await open()).transaction(TABLES, "readwrite");
    await Promise.all([...TABLES.map((name) => transaction.objectStore(name).clear()), transaction.done]);
    otherTabs.postMessage("erased");
  }

  return {
    isLate: !inTime,
    news,
    takeNews: () => JSON.stringify(waiting.splice(0)),
    text: async (key) => (await open()).get("documents", key),
    texts: async (withRecords) => JSON.stringify(await texts(withRecords ? [] : [RECORDS])),
    commit,
    erase,
    shared,
    isNewlySeparate,
    noteSeparate,
    file: async (key) => asBlob(await (await open()).get("files", key)),
    fileKeys: async () => (await open()).getAllKeys("files"),
  };
}
