# shellcheck shell=bash disable=SC2154
# The command's tests, built for Windows, against the release file.

# They would build this program themselves, but Wine has no rustc.
mkdir "$scratch/contestant"
cat >"$scratch/contestant/Cargo.toml" <<END
package = { name = "contestant", edition = "2024" }
bin = [{ name = "contestant", path = "$PWD/tests/contest/contestant/main.rs" }]
lints.rust.dead_code = "allow"
END
cargo-zigbuild build --release --manifest-path "$scratch/contestant/Cargo.toml" \
  --target "$windows_target" --target-dir target
KIBITZER_CONTESTANT=$(as_windows "$PWD/target/$windows_target/release/contestant.exe")
export KIBITZER_CONTESTANT

# A filter that matched nothing would pass.
run_tests() {
  cargo-zigbuild test --locked --target "$windows_target" --config profile.dev.opt-level=0 \
    --config "target.$windows_target.runner='wine'" "$@" --include-ignored | tee "$scratch/wine.log"
  if grep ' 0 passed' "$scratch/wine.log"; then exit 1; fi
}

# Left out: tests of the library alone; those that start thousands of programs, or need rustc, Java
# or a recent GCC; and a true stack overflow, after which Wine gives the status 0.
run_tests --test=contest -- command:: documents:: files:: known:: stress:: \
  --skip={shrinking::,stress::wrong_,::rust_,::java_,::recent_cpp_,::an_endless_recursion_}
run_tests --test={jenga,labyrinth,reading,sets,wythoff} -- command
run_tests --test={protocol,released,serve} --
