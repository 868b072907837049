import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';

// What runs in a reader's thread. It is plain JavaScript that imports nothing of the shop, so the same file starts
// quickly from the source and from the build.

/** The shop's thread decodes a message without a break. */
const ROWS_A_MESSAGE = 500;

/** @type {typeof import('better-sqlite3')} */
const Sqlite = createRequire(import.meta.url)(workerData.driver);

/** @type {import('better-sqlite3').Database | undefined} */
let connection;
/** @type {unknown[]} */
let unsent = [];
/** @type {string[]} */
let columns = [];

/** @param {string} file */
function open(file) {
  const opened = new Sqlite(file, { readonly: true, timeout: 10_000 });
  // Every commit of the shop empties this cache, so a larger one would only take memory.
  opened.pragma('cache_size = -4000');
  opened.pragma('temp_store = MEMORY');
  return opened;
}

/** @param {Exclude<import('./reader-threads.ts').Question, 'more'>} question */
function rowsOf(question) {
  if (connection?.name !== question?.file) {
    connection?.close();
    connection = undefined;
  }
  if (!question) return [];
  connection ??= open(question.file);
  const statement = connection.prepare(question.sql);
  if (!statement.reader) {
    statement.run(question.parameters);
    return [];
  }
  // Arrays are made and sent in half the time of objects.
  columns = statement.columns().map(({ name }) => name);
  return statement.raw().all(question.parameters);
}

parentPort?.on('message', (question) => {
  try {
    if (question !== 'more') unsent = rowsOf(question);
    parentPort?.postMessage({ columns, rows: unsent.splice(0, ROWS_A_MESSAGE), hasMore: unsent.length > 0 });
  } catch (error) {
    parentPort?.postMessage({ failure: String(error) });
  }
});
