# shellcheck shell=bash disable=SC2154
# Every way to install from source. Each is unoptimised, to save minutes.
quick=(--locked --debug --config profile.dev.package.kibitzer.opt-level=0 --target-dir target)
cargo install "${quick[@]}" --git "file://$PWD" --root "$scratch/from-git"
cargo package --locked --no-verify --allow-dirty --target-dir "$scratch/package"
tar -xzf "$scratch"/package/package/kibitzer-*.crate -C "$scratch"
cargo install "${quick[@]}" --path "$scratch"/kibitzer-*/ --root "$scratch/from-crate"
scripts/dist sdist
sdists=(dist/kibitzer_games-*.tar.gz)
for way in "pip git+file://$PWD" "sdist ${sdists[0]}"; do
  python=$scratch/from-${way%% *}
  python3 -m venv "$python"
  CARGO_TARGET_DIR=$PWD/target/pip CARGO_PROFILE_RELEASE_OPT_LEVEL=0 \
    "$python/bin/pip" install --quiet --no-cache-dir "${way#* }"
  "$python/bin/python" -c "import kibitzer; assert kibitzer.wythoff.table(101).sum() == 639716"
done
for installed in "$scratch"/from-*/bin/kibitzer; do
  "$installed" solve samples/jenga.txt | grep "after removing 17A"
done

need_python online-judge-tools setuptools
for game in labyrinth wythoff jenga; do
  # The answers come from a debug build, so the release build is checked against another.
  "$scratch/from-crate/bin/kibitzer" generate --game "$game" --seed 1 --out "$scratch/$game"
  "$tools/python/bin/oj" test --directory "$scratch/$game" --command "$KIBITZER solve" | tail -n 1
done
