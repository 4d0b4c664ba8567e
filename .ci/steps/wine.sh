# shellcheck shell=bash disable=SC2154
# The Windows files under Wine. It follows `windows`.
need_debian wine wine64 curl
need_windows_python_and_gcc
(
  # shellcheck source=.ci/wine/start.sh
  source .ci/wine/start.sh
  # shellcheck source=.ci/wine/command.sh
  source .ci/wine/command.sh
  # shellcheck source=.ci/wine/console.sh
  source .ci/wine/console.sh
  # shellcheck source=.ci/wine/module.sh
  source .ci/wine/module.sh
)
