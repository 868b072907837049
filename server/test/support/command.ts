import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../../dist/server/cli.js', import.meta.url));

// A test's shop lives too briefly to earn back the time of optimising its code. A benchmark's runs as a real one does.
const FLAGS = process.env.VITEST || process.env.TEST_WORKER_INDEX ? ['--no-opt'] : [];

type Env = Record<string, string>;
type CallOptions = { token?: string; body?: object; headers?: Env };

export function spawnCommand(words: string[], env: Env, cli = CLI) {
  return spawn(process.execPath, [...FLAGS, cli, ...words], { env: { PORT: '0', ...env }, cwd: tmpdir() });
}

/** Runs the built command line to its end. */
export async function command(words: string[], env: Env, cli = CLI) {
  const child = spawnCommand(words, env, cli);
  const [[code], stdout, stderr] = await Promise.all([
    once(child, 'close'),
    text(child.stdout),
    text(child.stderr),
  ]);
  return { code, stdout, stderr };
}

/** Calls the API of the shop at this address. */
export function callerOf(url: string) {
  return async (method: string, path: string, { token, body, headers }: CallOptions = {}) => {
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
  };
}

/** Starts the built shop in a process of its own, on a free port. */
export async function startProcess(env: Env, cli = CLI) {
  const child = spawnCommand(['start'], env, cli);
  const exited = once(child, 'exit');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    const collect = (chunk: Buffer) => {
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
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
    call: callerOf(url),
  };
}
