# shellcheck shell=bash disable=SC2154
# The served page, and what the one file does in its own way: its engine and its storage.
# It follows `one-file`.
need_debian chromium-headless-shell firefox-esr fonts-dejavu-core
need_node
(cd web && npm test -- --project server)
(cd web && npm test -- --project file --grep '@file|(failures|keeping|released|review).spec|licences')
