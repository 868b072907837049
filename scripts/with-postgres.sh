#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set to a PostgreSQL that exists only for that command.
set -euo pipefail

bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
[ -x "$bin/initdb" ] || bin=$(dirname "$(command -v initdb || echo .)")
[ -x "$bin/initdb" ] || { echo 'Install PostgreSQL first: initdb was not found.' >&2; exit 1; }

folder=$(mktemp -d)
as_owner=()
if [ "$(id -u)" = 0 ]; then
  # PostgreSQL refuses to run as root.
  chown nobody "$folder"
  as_owner=(runuser -u nobody --)
fi
postgres() { (cd "$folder" && ${as_owner[@]+"${as_owner[@]}"} "$bin/$1" -D "$folder/data" "${@:2}" >/dev/null); }
trap 'postgres pg_ctl -m immediate stop || true; rm -rf "$folder"' EXIT

port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")
postgres initdb --username=shop --auth=trust --encoding=UTF8 --no-locale --no-sync
postgres pg_ctl -w -l "$folder/log" -o "-p $port -h 127.0.0.1 -k $folder ${POSTGRES_OPTIONS:--c fsync=off}" start

TEST_DATABASE_URL="postgres://shop@127.0.0.1:$port/postgres" "$@"
