# The model cannot load a user-only skill, so each mention of one becomes a link to its file.

rules:
  # These are for the user to type, or the skill that is already running.
  - {id: for-the-user, regex: '`/(?:setup-pstack|create-verification-skill|maintain-verification-skill)`', replace: <<0>>}
  - {id: itself, regex: 'fail `/no-comments`|`why` (?:answers|questions?)|The why skill', replace: <<0>>, files: [skills/no-comments, skills/why]}
  - {id: forbidden-word, find: or `arena` in any, replace: <<0>>, files: "**/eval.md", expect: 1}
  - {id: said-twice, regex: '`/<<skill>>` \(the \*\*[\w-]+\*\* skill\)|the \*\*<<skill>>\*\* skill \(`/[\w-]+`\)', replace: "the [**<<skill>>**](<<skill.path>>) skill"}

  - {id: bold, find: "**<<skill>>**", replace: &link "[<<0>>](<<skill.path>>)"}
  - {id: bold-principle, find: "**<<skill:principle->>**", replace: *link}
  - {id: quoted, regex: '`/?<<skill>>`', in: prose, replace: *link}
  - {id: bare-principle, regex: '(?:\(|per )(?P<edit>(?:principle-)?<<skill:principle->>)', in: prose, replace: "[<<skill>>](<<skill.path>>)"}
  - {id: bare, regex: '(?:[Tt]he|per) (?P<edit><<skill>>) (?:skill|including)\b', in: prose, replace: "[<<skill>>](<<skill.path>>)"}
  - {id: playbook, find: "`session-pickup` playbook", replace: "[Session pickup playbook](<<root>>/skills/poteto-mode/playbooks/session-pickup.md)", expect: 1}

notes:
  - after: [said-twice, bold, bold-principle, quoted, bare-principle, bare]
    text: >-
      The `skill` tool refuses pstack's skills. To run or apply one, `read` its file, `<<root>>/skills/<name>/SKILL.md`,
      and follow it. A subagent needs that path in its brief.
  - when: '\*\*Opening a PR\*\*'
    files: skills/poteto-mode/playbooks
    text: "**Opening a PR** is `<<root>>/skills/poteto-mode/playbooks/opening-a-pr.md`. The other playbooks are beside it."
