# shellcheck shell=bash disable=SC2154
# The page in both its forms in Chromium, and the one file in Firefox. It follows `one-file`.
need_debian chromium firefox-esr fonts-dejavu-core
need_node
(cd web && npm test)
