echo kept >"$ENVKIT_CACHE" && cat "$ENVKIT_CACHE" && rm -r "$(dirname "$ENVKIT_CACHE")"
echo "text=$ENVKIT_TEXT; key=${ENVKIT_API_KEY-none}; session=$CLAUDE_CODE_SESSION_ID; own=$ENVKIT_OWN"
envkit-count
