import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../../dist/server/cli.js', import.meta.url));

/** Runs the built command line to its end. */
export function command(words, env) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [CLI, ...words],
      { env: { PORT: '0', ...env }, cwd: tmpdir() },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Starts the built shop in a process of its own, on a free port. */
export async function startProcess(env) {
  const child = spawn(process.execPath, [CLI, 'start'], { env: { PORT: '0', ...env }, cwd: tmpdir() });
  const exited = once(child, 'exit');
  let output = '';
  const url = await new Promise((resolve, reject) => {
    const collect = (chunk) => {
      output += chunk;
      const address = /Storefront +(http\S+)\n[\s\S]*Ctrl\+C/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    exited.then(() => reject(new Error(`The shop did not start:\n${output}`)));
  });
  return {
    url,
    pid: child.pid,
    output: () => output,
    /** Gives the exit code. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
    async call(method, path, { token, body, headers } = {}) {
      const response = await fetch(`${url}/api${path}`, {
        method,
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(body && { 'content-type': 'application/json' }),
          ...headers,
        },
        body: body && JSON.stringify(body),
      });
      return { status: response.status, body: await response.json() };
    },
  };
}
