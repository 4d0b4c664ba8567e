# shellcheck shell=bash disable=SC2154
# Both ways to install with cargo: from a git repository, and from the packaged archive.
cargo install --locked --debug --git "file://$PWD" --root "$scratch/from-git" --target-dir target
"$scratch/from-git/bin/kibitzer" solve samples/jenga.txt | grep "after removing 17A"

cargo package --locked --no-verify --allow-dirty --target-dir "$scratch/package"
tar -xzf "$scratch"/package/package/kibitzer-*.crate -C "$scratch"
cargo install --locked --path "$scratch"/kibitzer-*/ --root "$scratch/root" --target-dir target
KIBITZER=$scratch/root/bin/kibitzer

need_python online-judge-tools numpy setuptools
for game in labyrinth wythoff jenga; do
  # The answers come from the debug build, so the installed one is checked against another.
  "$scratch/from-git/bin/kibitzer" generate --game "$game" --seed 1 --out "$scratch/$game" --files 20
  "$tools/python/bin/oj" test --directory "$scratch/$game" --command "$KIBITZER solve" | tail -n 1
done
"$KIBITZER" wythoff table 101 --out "$scratch/table.npy"
"$tools/python/bin/python" -c "
import numpy, sys
table = numpy.load(sys.argv[1])
assert table.shape == (101, 101) and table.sum() == 639716" "$scratch/table.npy"
