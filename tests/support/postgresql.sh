#!/usr/bin/env bash
# Runs an empty PostgreSQL server on loopback, prints its port, and removes it when standard input ends.
# Its user is "auditor", with the password in PGPASSWORD. It has signed its own certificate, for the name db.test.
set -euo pipefail

programs=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort --version-sort | tail -n 1)
folder=$(mktemp --directory)
cd "$folder"
printf '%s\n' "$PGPASSWORD" >password

openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db.test -keyout key.pem \
    -out certificate.pem 2>/dev/null

# The server refuses to run as root.
as_owner=()
if ((EUID == 0)); then
    chown --recursive nobody "$folder"
    as_owner=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
fi

control() {
    "${as_owner[@]}" "$programs/pg_ctl" --pgdata=data --silent "$@" </dev/null >/dev/null
}
trap 'control stop --mode=immediate || true; rm -rf "$folder"' EXIT

"${as_owner[@]}" "$programs/initdb" --pgdata=data --username=auditor --pwfile=password --auth=scram-sha-256 \
    --encoding=UTF8 --no-locale --no-sync >/dev/null
cat >>data/postgresql.conf <<'END'
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
fsync = off
ssl = on
ssl_key_file = '../key.pem'
ssl_cert_file = '../certificate.pem'
timezone = 'Asia/Tokyo'
datestyle = 'German'
END

# A port may be taken.
for port in $(shuf --input-range=20000-32000 --head-count=5); do
    if control start --log=log --options="-p $port"; then
        echo "$port"
        cat >/dev/null
        exit 0
    fi
done
cat log >&2
exit 1
