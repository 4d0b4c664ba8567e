# shellcheck shell=bash disable=SC2154
# What depends on the console: Ctrl-C, and a double click.
await_lines() {
  # shellcheck disable=SC2016
  timeout 120 bash -c 'until [ "$(grep -cs "" "$1")" = "$2" ]; do sleep 0.1; done' - "$scratch/$1" "$2"
}

# Wine turns the signal into a Ctrl-C. A background job would ignore it, but for `env`.
env --default-signal=INT wine "$KIBITZER" stress --game jenga --time-limit 200 --out "$scratch/none" \
  -- "$KIBITZER_CONTESTANT" jenga hangs-with-a-child "$scratch/pids" &
await_lines pids 2
kill -INT $!
status=0
wait $! || status=$?
[ "$status" -eq 130 ]

printf '#!/bin/sh\necho "$@" >>"%s"\n' "$scratch/opened" >"$scratch/browser"
chmod +x "$scratch/browser"
wine reg add 'HKCU\Software\Wine\WineBrowser' /v Browsers /d "$scratch/browser"
# `start` gives a program a console of its own, as Explorer does. The second needs another port.
for clicks in 1 2; do
  wine start "$KIBITZER"
  await_lines opened "$clicks"
  curl --silent --fail --noproxy '*' "$(tail -n 1 "$scratch/opened")" | grep '<title>Kibitzer'
done
# In a shell's console it prints its help, and ends.
timeout 120 wine start /wait cmd /c "$KIBITZER"
await_lines opened 2
