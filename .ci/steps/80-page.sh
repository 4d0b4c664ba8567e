# shellcheck shell=bash disable=SC2154
# The page, in Chromium.
need_debian chromium fonts-dejavu-core
need_node
(cd web && npm test)
