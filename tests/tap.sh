# shellcheck shell=sh
# Sourced by the tests that are shell scripts: reports in TAP, and gives a scratch folder.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
count=0 failures=0

# check NAME COMMAND...
check() {
  name=$1 count=$((count + 1))
  shift
  if "$@" >"$work/output" 2>&1; then
    echo "ok $count $name"
  else
    echo "not ok $count $name"
    cat "$work/output" >&2
    failures=$((failures + 1))
  fi
}

finish() {
  echo "1..$count"
  [ "$failures" -eq 0 ]
}
