#!/bin/sh
# The trainer repeats a run, goes on from a saved one, and never overwrites a foreign file.
set -eu
trainer=$1
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

# The rate is high so that so short a run shows in the rounded weights.
train() { "$trainer" "$1" "$folder/$2" --rate 0.05 --positions "$3" --rough "$(($3 - 200))" >/dev/null; }

for variant in short long; do
  train $variant first 20000
  train $variant again 20000
  cmp "$folder/first" "$folder/again"
  train $variant again 40000
  test "$(cat "$folder/again.progress")" -ge 40000
  if cmp -s "$folder/first" "$folder/again"; then exit 1; fi
  rm "$folder"/*
done

echo 0 | tee "$folder/foreign" >"$folder/foreign.progress"
if train short foreign 20000 2>/dev/null; then exit 1; fi
test "$(cat "$folder/foreign")" = 0
