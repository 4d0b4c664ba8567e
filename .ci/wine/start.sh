# shellcheck shell=bash disable=SC2154
# Starts a Windows of our own, with Python and GCC on its PATH. It ends with this shell.
as_windows() {
  echo "Z:${1//\//\\}"
}

use_zig "$windows_target"
export WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine's debugger would take over each crash, and write in the program's output.
export WINEDLLOVERRIDES=winedbg.exe=d
WINEPATH=$(as_windows "$tools/windows;Z:$tools/windows/Library/bin;Z:$tools/windows/Library/mingw-w64/bin")
KIBITZER=$(as_windows "$PWD/dist/kibitzer.exe")
export WINEPATH KIBITZER
trap 'wineserver --kill; wineserver --wait' EXIT

# A console has a window, and there is no screen.
wine reg add 'HKCU\Software\Wine\Drivers' /v Graphics /d null
wine gcc -shared .ci/wine/random.c -o 'C:\windows\system32\bcryptprimitives.dll'
wineserver --wait
wineserver --persistent
wineboot
