// Loaded before a command. It kills the process just before its KILL_AT_STEP-th step that changes something lasting:
// on the disk, in a bucket or in PostgreSQL.
const files = require('node:fs/promises');
const { syncBuiltinESMExports } = require('node:module');
const { Socket } = require('node:net');

let steps = Number(process.env.KILL_AT_STEP);

function count(owner, name, isStep = () => true) {
  const real = owner[name];
  owner[name] = function (...values) {
    if (isStep(...values) && --steps === 0) process.kill(process.pid, 'SIGKILL');
    return real.apply(this, values);
  };
}

for (const name of ['rename', 'rm', 'writeFile']) count(files, name);
count(Socket.prototype, 'write', (data) =>
  /^(PUT|POST|DELETE) |^P.{5}(begin|commit|drop table|analyze)/s.test(data.slice(0, 20).toString('latin1')),
);
syncBuiltinESMExports();
