#!/bin/sh
# Fails on a missing, fuzzy, malformed or unused translation, and on an outdated template.
set -u
root=$(dirname "$0")/..
# shellcheck source=tests/tap.sh
. "$root/tests/tap.sh"

"$root/build-aux/extract-strings" >"$work/now.pot"
check 'the template is current' msgcmp --use-untranslated "$root/po/zary.pot" "$work/now.pot"
for catalogue in "$root"/po/*.po; do
  language=$(basename "$catalogue" .po)
  check "$language is complete, with nothing fuzzy" msgcmp "$catalogue" "$work/now.pot"
  check "$language has nothing unused" msgcmp --use-untranslated "$work/now.pot" "$catalogue"
  check "$language has matching formats and plural forms" \
    msgfmt --check-format --check-header --output-file=/dev/null "$catalogue"
done
finish
