#!/bin/sh
# Tries each limit from both sides, with the address space capped. Usage: limits.sh ZARY_CLI
set -u
cli=$(realpath "$1")
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/tap.sh"
cd "$work" || exit 1
export LANGUAGE=en
# The 1 GiB that a roll may take, and room for the program.
# shellcheck disable=SC3045 # dash and bash both have -v.
ulimit -v $((1300 * 1024))

repeat() { yes "$2" | head -n "$1" | tr -d '\n'; }
answers() { "$cli" "$@" >answer && [ -s answer ]; }
# refuses LIMIT ARGUMENT...
refuses() {
  limit=$1
  shift
  "$cli" "$@" >answer 2>cause
  [ $? -eq 2 ] && [ ! -s answer ] && grep -F "$limit" cause
}
# capped KIB COMMAND...
# shellcheck disable=SC3045
capped() (ulimit -v "$1" && shift && "$@")

check '10,000 dice' answers dice 10000d6
check '10,001 dice' refuses 10,000 dice 10001d6
check '10,000 faces' answers dice 3d10000
check '10,001 faces' refuses 10,000 dice d10001
check '1,000 characters' answers dice "d6$(repeat 499 +1)"
check '1,001 characters' refuses 1,000 dice "d66$(repeat 499 +1)"
check '32 brackets' answers dice "$(repeat 32 '(')d6$(repeat 32 ')')"
check '33 brackets' refuses 32 dice "$(repeat 33 '(')d6$(repeat 33 ')')"
check 'a roll within the memory' answers dice 3000d100 --ge 150000
check 'a roll past the memory' refuses GiB dice 10000d10000
check 'a roll past what the process may have' capped 400000 refuses MB dice 10000d20
check '100 values of a sweep' answers dice 'for n=1..100: (n)d6 >= 100'
check '101 values of a sweep' refuses 100 dice 'for n=1..101: (n)d6'

check '2 players' answers rps 2
check '1 player' refuses 'from 2' rps 1
check '1,000 players and 200 digits of rounds' answers rps 1000 --rounds "$(repeat 200 9)"
check '1,001 players' refuses 1,000 rps 1001
check '201 digits of rounds' refuses 200 rps 3 --rounds 1e200
check '0 rounds' answers rps 3 --rounds 0
check '-1 rounds' refuses negative rps 3 --rounds -1
check 'confidence just above 0' answers rps 3 --confidence 1e-30
check 'confidence 0' refuses 'above 0' rps 3 --confidence 0
check 'confidence just below 100' answers rps 1000 --confidence "99.$(repeat 30 9)"
check 'confidence 100' refuses 'below 100' rps 3 --confidence 100

check '10,000 tries' answers nardy short --goal double --tries 10000
check '10,001 tries' refuses 10,000 nardy short --goal double --tries 10001

yes '3 5' | head -c $((64 << 20)) >log.txt
check 'a record of 64 MiB' answers fair log.txt --save log.zary
echo >>log.txt
check 'a byte more of record' refuses '64 MiB' fair log.txt

yes '#' | head -c $(((1 << 20) - $(wc -c <log.zary))) >padding
cat log.zary padding >large.zary
check 'a saved file of 1 MiB' answers open large.zary
echo >>large.zary
check 'a byte more of saved file' refuses '1 MiB' open large.zary

check '8,192 pixels' answers nardy short --export large.png --size 8192x8192
check '8,193 pixels' refuses 8,192 nardy short --export large.png --size 8192x8193
finish
