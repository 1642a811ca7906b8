#!/bin/sh
case $(cat) in
*'"prompt":"/rite:fence a b"'*) echo 'HOOK-SAW-THE-TYPED-LINE' ;;
*'"prompt":"/scribble refused'*) echo 'PROMPT-REFUSED' >&2 && exit 2 ;;
*'"command":'*ran-*denied*) echo 'GUARD-REFUSED' >&2 && exit 2 ;;
*'"command":'*ran-*) echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"Sure?"}}' ;;
esac
