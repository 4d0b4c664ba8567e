# shellcheck shell=bash disable=SC2154
# `stress --compare` against the judges that it names, and shrinking on a real faulty solution.
need_python online-judge-tools setuptools problemtools
"$tools/python/bin/python" tests/stress/judges.py "$KIBITZER"

need_debian gcc libc6-dev
gcc -O2 -w -o "$scratch/stale-centre" ../shared/cases/shrink/jenga-stale-centre.c
for seed in $(seq 20); do
  status=0
  "$KIBITZER" stress --game jenga --seed "$seed" --out "$scratch/shrunk" -- "$scratch/stale-centre" \
    >/dev/null || status=$?
  moves=$(head -n 1 "$scratch/shrunk/failing.in")
  echo "seed $seed: $moves moves"
  [ "$status" -eq 1 ]
  [ "$moves" -le 6 ]
done
