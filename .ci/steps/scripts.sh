# shellcheck shell=bash disable=SC2154
# Format, lints and types of the JavaScript, the Python, the shell scripts and the workflow.
need_node
(cd web && npm run lint && npm run typecheck)

need_python ruff==0.17.8 mypy==2.5.0 maturin numpy pettingzoo
"$tools/python/bin/ruff" check
"$tools/python/bin/ruff" format --check
"$tools/python/bin/mypy" python/{kibitzer,backend,benches} examples problems scripts

need_debian shellcheck
shellcheck --external-sources .ci/run .ci/*.sh .ci/{steps,wine}/*.sh scripts/{dist,test-dist,publish}

need_conda checkers actionlint=1.7.12
"$tools/checkers/bin/actionlint" .github/workflows/*.yml
