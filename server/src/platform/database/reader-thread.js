import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';

// What runs in a reader's thread. It is plain JavaScript that imports nothing of the shop, so the same file starts
// quickly from the source and from the build.

/** @type {typeof import('better-sqlite3')} */
const Sqlite = createRequire(import.meta.url)(workerData.driver);

/** @type {import('better-sqlite3').Database | undefined} */
let connection;

/** @param {string} file */
function open(file) {
  const opened = new Sqlite(file, { readonly: true, timeout: 10_000 });
  // Every commit of the shop empties this cache, so a larger one would only take memory.
  opened.pragma('cache_size = -4000');
  opened.pragma('temp_store = MEMORY');
  return opened;
}

/** @param {import('./reader-threads.ts').Question} question */
function answer(question) {
  if (connection?.name !== question?.file) {
    connection?.close();
    connection = undefined;
  }
  if (!question) return [];
  connection ??= open(question.file);
  const statement = connection.prepare(question.sql);
  if (statement.reader) return statement.all(question.parameters);
  statement.run(question.parameters);
  return [];
}

parentPort?.on('message', (question) => {
  try {
    parentPort?.postMessage({ rows: answer(question) });
  } catch (error) {
    parentPort?.postMessage({ failure: String(error) });
  }
});
