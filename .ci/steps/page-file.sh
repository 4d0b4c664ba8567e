# shellcheck shell=bash disable=SC2154
# Every test of the page, against the one file. It follows `one-file` or `dist`.
need_debian chromium-headless-shell firefox-esr fonts-dejavu-core
need_node
(cd web && npm test -- --project file)
