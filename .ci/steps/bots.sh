# shellcheck shell=bash disable=SC2154
# The example bot plays the installed command. Every game is recorded, and a log plays it again.
"$KIBITZER" labyrinth match "mine=cmd:python3 examples/bot.py" random --games 10 --seed 1 --json \
  --record "$scratch/games.jsonl" --log "$scratch/logs" |
  grep '"wins":\[10,0\].*"forfeits":\[0,0\].*"bots":\["mine","random"\]'
test "$(wc -l <"$scratch/games.jsonl")" -eq 10
log=$scratch/logs/game-0010-bot-1.log
sed -n 's/^< //p' "$log" >"$scratch/replies"
test -s "$scratch/replies"
sed -n 's/^> //p' "$log" | python3 examples/bot.py | diff - "$scratch/replies"
