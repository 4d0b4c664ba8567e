# shellcheck shell=bash disable=SC2154
# The Windows files, and what they hold. The `wine` step runs them.
scripts/dist windows
wheels=(dist/*-cp310-abi3-win_amd64.whl)
python3 -m zipfile --extract "${wheels[0]}" "$scratch/windows-wheel"
cmp dist/kibitzer.exe "$scratch"/windows-wheel/*.data/scripts/kibitzer.exe
holds_notices dist/kibitzer.exe matchit MinGW-w64 libunwind
holds_notices "$scratch"/windows-wheel/*.dist-info/licenses/LICENSE-THIRD-PARTY numpy MinGW-w64

# Neither may ask for a DLL that does not come with Windows or Python.
objdump --private-headers dist/kibitzer.exe "$scratch/windows-wheel/kibitzer/_native.pyd" |
  sed -n 's/^\tDLL Name: //p' >"$scratch/dlls"
grep -qx python3.dll "$scratch/dlls"
system='api-ms-win-.*|(advapi|kernel|ole|oleaut|shell|ws2_)32|bcryptprimitives|ntdll|pdh|powrprof|psapi|userenv'
if grep -Evix "($system|python3)\.dll" "$scratch/dlls"; then exit 1; fi
