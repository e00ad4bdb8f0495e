#!/bin/sh
# Validates what is installed beside the programs. Usage: metadata.sh SOURCE_DATA BUILT_DATA VERSION
set -u
source=$1 built=$2 version=$3
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/tap.sh"

is_silent() { ! "$@" 2>&1 | grep .; }
# The project has no home page to name yet; every other complaint counts.
metainfo_is_valid() {
  appstreamcli validate --no-net --no-color "$1" >"$work/report"
  grep -q '^.*Validation' "$work/report" && ! grep -E '^[EW]:' "$work/report" | grep -v url-homepage-missing
}
mime_type_is_known() {
  install -D "$source/org.zary.Zary.xml" "$work/mime/packages/org.zary.Zary.xml" &&
    XDG_DATA_DIRS=$work update-mime-database "$work/mime" &&
    grep -q 'application/x-zary:\*\.zary' "$work/mime/globs2"
}
list_resources() { sed -n 's|.*<file>\(.*\)</file>.*|\1|p' "$@" | sort; }
# A template or a scenario that no list names is missing only when the program asks for it.
every_file_is_compiled_in() {
  (cd "$source" && find css icons scenarios ui -type f) | sort >"$work/files"
  list_resources "$source"/*.gresource.xml | diff "$work/files" -
}
every_page_is_compiled_in() {
  (cd "$source/../docs" && find . -name '*.md' | cut -c 3-) | sort >"$work/files"
  list_resources "$source/../docs/manual.gresource.xml" | diff "$work/files" -
}
manual_is_clean() { ! LC_ALL=C.UTF-8 man --warnings -l "$1" 2>&1 >/dev/null | grep .; }

check 'desktop entry' is_silent desktop-file-validate "$built/org.zary.Zary.desktop"
check 'desktop entry in Russian' grep -q '^Name\[ru\]=Зары' "$built/org.zary.Zary.desktop"
check 'AppStream data' metainfo_is_valid "$built/org.zary.Zary.metainfo.xml"
check 'AppStream lists this release' grep -q "<release version=\"$version\"" "$built/org.zary.Zary.metainfo.xml"
check 'manual' every_page_is_compiled_in
check 'resources' every_file_is_compiled_in
check 'schema' glib-compile-schemas --strict --dry-run "$source"
check 'file type' mime_type_is_known
check 'icon' xmllint --noout "$source/icons/org.zary.Zary.svg"
check 'zary(1)' manual_is_clean "$source/man/zary.1"
check 'zary-cli(1)' manual_is_clean "$source/man/zary-cli.1"
finish
