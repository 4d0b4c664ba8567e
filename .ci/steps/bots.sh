# shellcheck shell=bash disable=SC2154
# The example bot plays the installed command, and every game is recorded.
"$KIBITZER" labyrinth match "cmd:python3 examples/bot.py" random --games 10 --seed 1 --json \
  --record "$scratch/games.jsonl" | grep '"wins":\[10,0\].*"forfeits":\[0,0\]'
test "$(wc -l <"$scratch/games.jsonl")" -eq 10
