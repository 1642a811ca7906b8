#!/usr/bin/env bash
# Reads the DSH sessions of the current workspace. Run it from DSH's bash tool.
#   sessions.sh list [TEXT]   one line for each session, newest first; with TEXT, only those that hold it
#   sessions.sh show [ID]     a session's messages, tool calls and results; by default the current one's
set -eu

fail() {
  echo "sessions.sh: $1" >&2
  exit 1
}

for program in zstd jq; do
  command -v "$program" >/dev/null || fail "$program is not installed"
done
current=${DSH_SESSION_ID:-}
[ -n "$current" ] || fail "DSH_SESSION_ID is not set; run this from DSH's bash tool"

# Up to DSH 0.1.2 a variable names the log. Later it is in sessions/<workspace>/<session> under DSH's home.
if [ -n "${DSH_SESSION_JSONL:-}" ]; then
  folder=$(dirname "$DSH_SESSION_JSONL")
else
  folders=("${DSH_HOME:-$HOME/.dsh}"/sessions/*/"$current")
  folder=${folders[0]}
  [ -d "$folder" ] || fail "this profile keeps no session logs in DSH's home"
fi
current=$(basename "$folder")
cd "$(dirname "$folder")"

# DSH keeps a session's earlier log when it writes one in a newer format, such as session.v4.jsonl.zstd.
log_of() {
  local log newest=
  for log in "./$1"/session*.jsonl "./$1"/session*.jsonl.zstd; do
    if [[ -f $log && (-z $newest || $log -nt $newest) ]]; then newest=$log; fi
  done
  echo "$newest"
}

text='def text: [.content | .. | objects | select(.type == "text") | .text] | join("\n");'

# -f passes an uncompressed log through.
events() { zstd -dcfq <"$(log_of "$1")"; }

transcript() {
  events "$1" | jq -r "$text"'
    if .type == "user/message" then "[\(.data.source.kind)] \(.data | text)"
    elif .type == "assistant/message" then .data.message | text | select(. != "") | "[assistant] \(.)"
    elif .type == "tool/call" then "[call] \(.data.name) \(.data.arguments)"
    elif .type == "tool/result" then "[result] \(.data.message | text)"
    else empty end'
}

summary() {
  events "$1" | jq -nr --arg id "$1" --arg changed "$(date -r "$(log_of "$1")" '+%Y-%m-%d %H:%M')" "$text"'
    input as $header
    | (first(inputs | select(.type == "user/message" and .data.source.kind == "user") | .data | text) // "") as $opening
    | [$id, $changed, $header.parentSession // "-", $opening[:100]] | @tsv'
}

list() {
  printf 'ID\tCHANGED\tPARENT\tOPENING\n'
  # shellcheck disable=SC2012 # DSH escapes the names, and only ls sorts by time on every system.
  ls -t -- */session*.jsonl* | awk -F/ '/\.jsonl(\.zstd)?$/ && !seen[$1]++ { print $1 }' | while read -r id; do
    if [ -z "$1" ] || transcript "$id" | grep -iF -- "$1" >/dev/null; then summary "$id"; fi
  done
}

show() {
  [[ $1 != */* && -n $(log_of "$1") ]] || fail "this workspace has no session $1; list shows those that it has"
  transcript "$1"
}

case ${1:-} in
list) list "${2:-}" ;;
show) show "${2:-$current}" ;;
*) fail "use list [TEXT] or show [ID]" ;;
esac
