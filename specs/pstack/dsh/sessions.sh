#!/usr/bin/env bash
# Reads the DSH sessions of the current workspace. Run it from DSH's bash tool.
#   sessions.sh list [TEXT]   one line for each session, newest first; with TEXT, only those that hold it
#   sessions.sh show [ID]     a session's messages, tool calls and results; by default the current one's
set -eu

fail() {
  echo "sessions.sh: $1" >&2
  exit 1
}

[ -n "${DSH_SESSION_JSONL:-}" ] || fail "DSH_SESSION_JSONL is not set, so this profile keeps no session logs to read"
for program in zstd jq; do
  command -v "$program" >/dev/null || fail "$program is not installed"
done
log_name=$(basename "$DSH_SESSION_JSONL")
current=$(basename "$(dirname "$DSH_SESSION_JSONL")")
cd "$(dirname "$(dirname "$DSH_SESSION_JSONL")")"

text='def text: [.content | .. | objects | select(.type == "text") | .text] | join("\n");'

# -f passes an uncompressed log through.
events() { zstd -dcfq <"./$1/$log_name"; }

transcript() {
  events "$1" | jq -r "$text"'
    if .type == "user/message" then "[\(.data.source.kind)] \(.data | text)"
    elif .type == "assistant/message" then .data.message | text | select(. != "") | "[assistant] \(.)"
    elif .type == "tool/call" then "[call] \(.data.name) \(.data.arguments)"
    elif .type == "tool/result" then "[result] \(.data.message | text)"
    else empty end'
}

summary() {
  events "$1" | jq -nr --arg id "$1" --arg changed "$(date -r "./$1/$log_name" '+%Y-%m-%d %H:%M')" "$text"'
    input as $header
    | (first(inputs | select(.type == "user/message" and .data.source.kind == "user") | .data | text) // "") as $opening
    | [$id, $changed, $header.parentSession // "-", $opening[:100]] | @tsv'
}

list() {
  printf 'ID\tCHANGED\tPARENT\tOPENING\n'
  # shellcheck disable=SC2012 # DSH escapes the names, and only ls sorts by time on every system.
  ls -t -- */"$log_name" | while IFS=/ read -r id _; do
    if [ -z "$1" ] || transcript "$id" | grep -iF -- "$1" >/dev/null; then summary "$id"; fi
  done
}

show() {
  [[ $1 != */* && -f ./$1/$log_name ]] || fail "this workspace has no session $1; list shows those that it has"
  transcript "$1"
}

case ${1:-} in
list) list "${2:-}" ;;
show) show "${2:-$current}" ;;
*) fail "use list [TEXT] or show [ID]" ;;
esac
