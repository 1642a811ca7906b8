# Cursor's cloud agents become subagents in git worktrees, and its /loop a goal.

rules:
  # Cloud agents
  - {id: cloud-owner, find: One Cursor cloud agent per PR, replace: "One subagent per PR, in its own worktree,", expect: 2}
  - {id: cloud-verifier, find: each a Cursor cloud agent, replace: each in its own worktree, expect: 1}
  - {id: cloud-workers, find: parallel cloud workers, replace: parallel workers, expect: 1}
  - {id: cloud-limit, find: the cloud concurrency limit, replace: how many run at once, expect: 1}
  - id: swarm-spawn
    regex: 'with `subagent_type: generalPurpose`, `environment: "cloud"`.*'
    replace: with `subagent`. They share your files, so make a worktree for each one that changes the repository.
    expect: 1
  - {id: base-branch, find: pass `cloud_base_branch`, replace: fetch it and make the worker's worktree from it, expect: 1}
  - {id: cloud-babysitter, find: ", and a cloud one plus a local one produce it twice", replace: "", expect: 1}
  - {id: cloud-labor, find: the division of labor the cloud environment forces, replace: this division of labor, expect: 1}
  - {id: cloud-submit, find: a cloud agent must never, replace: an owner must never, expect: 1}
  - {id: cloud-url, regex: 'cloud-agent URL', replace: session id, expect: 3}
  - {id: cloud-liveness, find: a cloud-agent status / liveness probe, replace: "`list_agents`", expect: 1}
  - {id: cloud-owner-liveness, find: cloud-agent liveness, replace: "`list_agents` for liveness", expect: 1}
  - {id: cloud-dashboard, find: the cloud agent's status in the Cursor dashboard, replace: "`list_agents`", expect: 1}
  - {id: cloud-orders, regex: 'Local spawns may reference .*', replace: A first brief may give the standing orders by path; paste them into every resume., expect: 1}
  - {id: cloud-budget, find: " with the cloud default and the local exception list", replace: "", expect: 1}
  - {id: cloud-restack, regex: 'Restacks run in cloud;.*', replace: "A restack at this scale loads the user's machine, so run one at a time.", expect: 1}
  - {id: cloud-machine, find: on one VM when that VM dies, replace: in a worktree when that worktree is removed, expect: 1}
  - {id: cloud-restart, regex: 'After a Cursor restart: [^.]*\.', replace: "After DeepSeek Harness restarts, no subagent is running, but worktrees and branches remain.", expect: 1}
  - {id: cloud-reattach, find: reattach cloud work, replace: reattach work, expect: 1}

  # The sandbox writes only inside the workspace, and may give each command an empty /tmp.
  - {id: scratch, regex: '`(?P<edit>/tmp/)(?:arena-|swarm-|<slug>)', replace: .pstack/, partial: true, expect: 3}
  - {id: inherited-worktree, find: subagents inherit it, replace: give subagents its path, expect: 1}
  - {id: store, regex: 'in the current agent''s store \([^)]*\)', replace: under `.pstack/` in the workspace. That folder is the store, expect: 1}

  # /loop
  - id: loop-wake
    regex: 'Pick the wake mechanism using .*'
    replace: >-
      Call `create_goal` with the predicate as its objective. To wait for an event, such as CI or a merge, start a
      background `bash` job that ends when it happens. With no event to watch, wait about as long as the result takes to change.
    expect: 1
  - {id: loop-hunt, find: Cursor's `/loop` command, replace: "`create_goal`, the confirmed cause as its objective", expect: 1}
  - {id: loop-watcher, find: under `/loop` in dynamic mode, replace: "under a goal (`create_goal`), with the watcher as a background job", expect: 2}
  - {id: loop-parity, find: "`/loop` per component", replace: "Set a goal with `create_goal`, and repeat per component", expect: 1}
  - {id: loop-frontier, find: arm it via the loop skill, replace: run it as a background job under `create_goal`, expect: 1}
  - {id: loop-trigger, find: /loop until X, replace: keep going until X, expect: 3}
  - {id: loop-sleeper, regex: '(?:riding|on) a cloud-sleeper wake chain(?: \([^)]*\))?', replace: under a goal (`create_goal`) that waits on a background `sleep` job, expect: 2}
  - {id: loop-chain, find: Audit on the wake chain, replace: Audit on a timer, expect: 1}

notes:
  - when: '\b(?:own|a|git|across) worktrees?\b'
    text: >-
      Subagents share your files and start in the workspace, and the sandbox may keep nothing written outside it. So make a
      worktree with `git worktree add .pstack/worktrees/<name> -b <branch> <base>`, and give its absolute path in the brief.
  - when: '\b(?:own|a|git|across) worktrees?\b'
    having: subagent.cwd
    text: Give that path as the `cwd` of `subagent` too, so that the subagent starts there.
  - when: '\b(?:own|a|git|across) worktrees?\b|`\.pstack/'
    text: Keep `.pstack/` out of git with a `.pstack/.gitignore` that holds `*`.
  - when: create_goal
    text: >-
      A goal starts your next round at once, so wait inside the round: `job_output` with `wait: true` and `timeout_ms` is
      the heartbeat. End the goal with `update_goal`. Only the main session can create one, in a turn that the user began;
      otherwise keep looping within your turn.

forbid:
  - {regex: '(?i)\bcloud[ -](?:agent|work|sleeper|spawn)\w*|/loop\b|\bloop skill', kinds: [skill, agent, file], message: needs Cursor}
