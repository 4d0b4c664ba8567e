# shellcheck shell=bash disable=SC2154
# The page in both its forms in Chromium, and the one file in Firefox.
need_debian chromium firefox-esr fonts-dejavu-core
scripts/dist page
(cd web && npm test)
