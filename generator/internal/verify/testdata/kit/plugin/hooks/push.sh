echo '{"hookSpecificOutput": {"permissionDecision": "ask", "permissionDecisionReason": "Push for real?"}}'
