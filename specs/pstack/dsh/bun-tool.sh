#!/usr/bin/env bash
# Runs one of pstack's Bun programs: bun-tool.sh orch|watch-pr [ARGUMENT...]
# They install their packages beside themselves, and the plugin is read-only. So they run from a copy in ./.pstack.
set -eu

fail() {
  echo "bun-tool.sh: $1" >&2
  exit 1
}

case ${1:-} in
orch) entry=orch/orch.ts ;;
watch-pr) entry=watch-pr/watch-pr ;;
*) fail "name the program first: orch or watch-pr" ;;
esac
shift
scripts=$(dirname "$0")/../skills/poteto-mode/scripts
[ -f "$scripts/$entry" ] || fail "this package was built from a copy of pstack without $entry"
command -v bun >/dev/null || fail "bun is not installed"

# The checksum gives a new version of the plugin a new copy.
checksum=$(cd "$scripts" && find . -type f -exec cksum {} + | LC_ALL=C sort | cksum)
tools=$PWD/.pstack/tools
copy=$tools/${checksum%% *}
export BUN_INSTALL_CACHE_DIR=$tools/cache

if [ ! -d "$copy/scripts" ]; then
  mkdir -p "$copy"
  [ -e .pstack/.gitignore ] || echo '*' >.pstack/.gitignore
  # Agents start side by side, so the copy appears whole, and the first to finish wins.
  draft=$(mktemp -d "$tools/draft.XXXXXX")
  cp -R "$scripts" "$draft/scripts"
  chmod -R u+w "$draft"
  mv "$draft/scripts" "$copy/" 2>/dev/null || [ -d "$copy/scripts" ]
  rm -rf "$draft"
fi
exec bun "$copy/scripts/$entry" "$@"
