# Opt-in: calls the host DeepSeek Harness. That is wrong for a text that is about the other product.

rules:
  - {id: claude-code, find: Claude Code, replace: DeepSeek Harness}
  - {id: claude-code-compound, regex: 'Claude[ -]Code-', replace: DSH-, in: prose}
  - {id: gemini-cli, find: Gemini CLI, replace: DeepSeek Harness}
  - {id: codex-cli, find: Codex CLI, replace: DeepSeek Harness, in: prose}
  - {id: cursor-ide, regex: 'Cursor (?:IDE|editor)', replace: DeepSeek Harness, in: prose}
  - {id: instructions-file, regex: '(?:CLAUDE|GEMINI)\.md', replace: AGENTS.md}
