#!/bin/sh
# The trainer repeats a run, goes on from a saved one, and never overwrites a foreign file.
set -eu
trainer=$1
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

train() { "$trainer" "$1" "$folder/$2" --positions "$3" --rough 600 >/dev/null; }

for variant in short long; do
  train $variant first 700
  train $variant again 700
  cmp "$folder/first" "$folder/again"
  train $variant again 1400
  test "$(cat "$folder/again.progress")" -ge 1400
  if cmp -s "$folder/first" "$folder/again"; then exit 1; fi
  rm "$folder"/*
done

echo 0 | tee "$folder/foreign" >"$folder/foreign.progress"
if train short foreign 700 2>/dev/null; then exit 1; fi
test "$(cat "$folder/foreign")" = 0
