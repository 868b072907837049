#!/usr/bin/env bash
# Runs a command with TEST_S3_ENDPOINT set to a SeaweedFS that exists only for that command. It listens on loopback
# alone, and has the bucket and the keys that server/test/support/bucket.ts names.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
weed=$(command -v weed || echo "$root/.tools/seaweedfs/bin/weed")
if [ ! -x "$weed" ]; then
  command -v micromamba >/dev/null || {
    echo 'Install SeaweedFS first, so that weed is on the PATH. Or install micromamba, and this script fetches it.' >&2
    exit 1
  }
  echo 'Installing SeaweedFS.' >&2
  micromamba create --yes --quiet --prefix "$root/.tools/seaweedfs" --override-channels -c conda-forge seaweedfs >&2
fi

folder=$(mktemp -d)
cat >"$folder/keys.json" <<'KEYS'
{"identities": [
  {"name": "shop", "actions": ["Admin", "Read", "Write", "List"],
   "credentials": [{"accessKey": "test-key", "secretKey": "test/secret+1"}]},
  {"name": "reader", "actions": ["Read", "List"],
   "credentials": [{"accessKey": "reading-key", "secretKey": "test/secret+1"}]}
]}
KEYS

read -ra ports <<<"$(node -e "
  const servers = Array.from({ length: 8 }, () => net.createServer().listen(0, '127.0.0.1'));
  Promise.all(servers.map((server) => events.once(server, 'listening'))).then(() => {
    console.log(servers.map((server) => server.address().port).join(' '));
    for (const server of servers) server.close();
  })")"

# With an empty environment and a home of its own, it finds no keys or settings of this machine's.
(cd "$folder" && exec env -i HOME="$folder" "$weed" -logtostderr server -dir="$folder" \
  -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false -master.peers=none \
  -master.port="${ports[0]}" -master.port.grpc="${ports[1]}" -master.volumeSizeLimitMB=1000 \
  -volume.port="${ports[2]}" -volume.port.grpc="${ports[3]}" -volume.max=30 -volume.minFreeSpace=100MiB \
  -filer -filer.port="${ports[4]}" -filer.port.grpc="${ports[5]}" -filer.localSocket="$folder/filer.sock" \
  -s3 -s3.port="${ports[6]}" -s3.port.grpc="${ports[7]}" -s3.localSocket="$folder/s3.sock" -s3.port.iceberg=0 \
  -s3.domainName=localhost -s3.config="$folder/keys.json") >"$folder/log" 2>&1 &
server=$!
stop() {
  kill -9 "$server" && wait "$server" || true
  # It makes these sockets whatever it is told.
  for port in "${ports[@]}"; do rm -f /tmp/seaweedfs-*-"$port".sock; done
  rm -rf "$folder"
}
trap 'stop 2>/dev/null' EXIT

export TEST_S3_ENDPOINT="http://127.0.0.1:${ports[6]}"
(cd "$root" && node --input-type=module -e "
  import { setTimeout } from 'node:timers/promises';
  import { S3mini } from 's3mini';
  const keys = { accessKeyId: 'test-key', secretAccessKey: 'test/secret+1', region: 'us-east-1' };
  const s3 = new S3mini({ ...keys, endpoint: process.env.TEST_S3_ENDPOINT + '/shop', requestAbortTimeout: 5000 });
  async function tryOut() {
    await s3.createBucket();
    // It may take one write, and then hold up the next for some 15 seconds while it makes its volumes.
    for (let write = 0; write < 8; write++) await s3.putObject('ready', Buffer.alloc(100_000)).then(() => setTimeout(50));
  }
  for (const end = Date.now() + 90_000; Date.now() < end; await setTimeout(250))
    await tryOut().then(() => process.exit(), () => undefined);
  process.exit(1)") || { echo 'SeaweedFS did not start:' >&2; tail -n 20 "$folder/log" >&2; exit 1; }

"$@"
