"""Checks the repository."""

RULES = ".claude/CLAUDE.md"
