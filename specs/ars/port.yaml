# Academic Research Skills, a Claude Code plugin by Cheng-I Wu. Its licence forbids commercial use.
spec: 1
dsh: auto
name: ars
package:
  name: dsh-academic-research-skills
  version: 0.1.0
  title: {en: Academic Research Skills, zh: 学术研究技能}
  description:
    en: Research, write, review and revise academic papers. For non-commercial use only.
    zh: 学术研究、论文写作、评审与修订。仅限非商业用途。
  license: CC-BY-NC-4.0
  notice: >-
    Academic Research Skills is the work of Cheng-I Wu (https://github.com/Imbad0202/academic-research-skills),
    licensed under CC BY-NC 4.0 (https://creativecommons.org/licenses/by-nc/4.0/). You may share and adapt it,
    with credit, for non-commercial purposes only. This port changes the text of its skills, commands and agents
    to name DSH's tools and paths. Its author has not endorsed the port, and is not affiliated with it.

source:
  git: https://github.com/Imbad0202/academic-research-skills
  commit: bcbcac39e874744cda98d6ddaaf765cfd00b0e40 # 3.24.1
  dialect: claude
payload:
  include:
    - "{deep-research,academic-paper,academic-paper-reviewer,academic-pipeline,sr-screener}"
    - "{commands,agents,shared,scripts,hooks,docs,examples,tools}"
    - "{LICENSE,CITATION.cff,MODE_REGISTRY.md,NOTICE.md,THIRD_PARTY.md,POSITIONING.md,QUICKSTART.md,README.md,SECURITY.md}"
  # Other people's web pages, which upstream's licence does not cover.
  exclude: ["docs/design/snapshots/**/*.html"]

skills:
  from: ["{deep-research,academic-paper,academic-paper-reviewer,academic-pipeline,sr-screener}"]
  describe:
    deep-research: >-
      Academic research by an agent team: full study, quick brief, paper review, literature review, fact-check,
      three-way (WHY HOW WHAT, 3W) literature scan, Socratic guidance, systematic review. Use for: research, deep
      research, PRISMA, meta-analysis, evidence synthesis, guide my research, help me think through,
      研究, 深度研究, 文獻回顧, 文獻探討, 系統性回顧, 後設分析, 事實查核, 三段式文獻掃描, 引導我的研究, 幫我釐清, 幫我想想, 研究方向, 研究主題,
      심층 연구, 문헌 조사, 체계적 문헌고찰, 메타분석, 사실 확인, 연구 방향, 연구 주제.
    academic-paper: >-
      Plans, outlines, writes and revises an academic paper; also abstracts, literature reviews, citation checks,
      revision coaching and conversion to LaTeX, DOCX or PDF. Use for: write paper, academic paper, guide my paper,
      parse reviews, audit my rebuttal, check my response draft, AI disclosure, 寫論文, 學術論文, 引導我寫論文, 審查意見, 評估回覆,
      논문 작성, 초록 작성, 논문 수정, 논문 계획을 도와줘, 심사 의견 반영, 답변서 점검, AI 사용 고지.
    academic-paper-reviewer: >-
      Reviews a manuscript with a panel of five simulated referees: full, quick, methodology, guided, re-review or
      calibration. Use for: review paper, review my paper, peer review, manuscript review, referee report, critique
      paper, simulate review, editorial review, calibrate reviewer, measure reviewer accuracy,
      審查論文, 論文審查, 模擬審查, 同儕審查, 幫我審這篇, 以審查人角度評估, 審查者校準, 논문 심사, 동료 심사, 모의 심사, 심사자 관점에서 평가, 심사자 보정.
    academic-pipeline: >-
      Takes a project from research to a finished paper, through writing, integrity checks, two rounds of review
      and revision, by running the other academic skills in turn. Use for: academic pipeline, research to paper,
      full or complete paper workflow, paper pipeline, end-to-end paper, research-to-publication,
      연구부터 논문까지, 연구 주제 설정부터 논문 완성까지, 논문 전체 워크플로.
    sr-screener: >-
      Decides which studies enter a systematic, scoping or rapid review: fixes the eligibility rules, has two
      independent reviewers and a tie-breaker judge each record, and reports PRISMA counts. Takes RIS, PubMed, Web of
      Science and CSV files. Use for: screen these papers, title/abstract screening, full-text screening, screening
      conflicts, inclusion criteria, PRISMA flow, غربالگری مقالات, اسکرینینگ عنوان و چکیده, معیارهای ورود و خروج.
# Upstream's guard has never been run in DSH. `protect` does its work for the plugin's own files; nothing keeps an agent to its phase.
hooks: false
agents:
  delegate: true
  rename:
    synthesis_agent: ars-agent-synthesis
    research_architect_agent: ars-agent-research-architect
    report_compiler_agent: ars-agent-report-compiler
    screening_reviewer_agent: ars-agent-screening-reviewer

adapt:
  use: [vocabulary, models]
  rules:
    # DSH's skill tool takes a name and nothing else.
    - id: lead-in
      find: Pass the mode and the user's request described below as its arguments.
      replace: Once it has loaded, carry out the mode and the user's request described below.
      files: commands
      expect: 13
    # sr-screener has scripts of its own; everywhere else, scripts/ is the payload's.
    - {id: screener-folder, find: "S=<this skill's folder>/scripts", replace: S=<<dir>>/scripts, files: sr-screener, expect: 1}
    - {id: screener-variable, regex: 'python3? \$S/([\w/-]+\.py)', replace: '<<python>> "$S/<<1>>"', files: sr-screener}
    - {id: shipped-script, regex: 'python3? (scripts/[\w/-]+\.py)', replace: <<python>> <<resolved>>}
    - {id: python-script, regex: 'python3? (scripts/[\w/-]+\.py)', replace: <<python>> <<root>>/<<1>>}
    - {id: python-module, regex: '(?P<edit>(?:PYTHONPATH=\. )?python3?) -m (?:unittest |scripts\.)', replace: <<python>>}
    - {id: shell-script, regex: '\bbash (?P<edit>scripts/[\w/-]+\.sh)', replace: <<root>>/<<1>>}
    - {id: workflow-call, find: 'Workflow({scriptPath: "<printed path>"})', replace: "run the printed script with the `workflow` tool", expect: 1}
    - {id: workflow-step, find: -> Workflow, replace: "-> `workflow` tool"}
    - {id: workflow-or-agent, find: Workflow / Agent, replace: "`workflow` tool / `subagent` tool"}
    - {id: multi-edit, find: MultiEdit, replace: "`edit` (one call for each hunk)"}
    - {id: role-skill, regex: '`?subagent_type: "?(?:<<plugin>>:)?<<agent>>\b"?`?', replace: "`agent: <<agent>>` (a call of `ars_agent`, in place of `subagent`)"}
    - {id: role-file, regex: '`?subagent_type: "?(\w+_agent)"?`?', replace: "a prompt that reads the role file `<<1>>.md`"}
    - {id: model-floor, find: "`opus` frontmatter floor", replace: minimum model}
    # Upstream's project files are not part of its plugin, and DSH would not load them.
    - {id: routing-and-protocol, regex: '`\.claude/CLAUDE\.md` "?Routing Discipline(?: \(v[\d.]+\))?"? \+ ', replace: ""}
    - {id: routing-file, regex: '`?\.claude/CLAUDE\.md`?', replace: upstream's project instructions, partial: true}
    - {id: agents-folder, regex: '`?(?:~/)?\.claude/agents/`?', replace: this plugin's role skills, partial: true}
  notes:
    - "Adapted from Academic Research Skills by Cheng-I Wu, CC BY-NC 4.0: non-commercial use only. The plugin's files are read-only."
    - kinds: [skill, agent]
      text: >-
        Where one of its files says to run Python on `scripts/<name>.py`, run `<<python>> "<<root>>/scripts/<name>.py"`
        from the workspace. Tell any subagent the same.
    - files: sr-screener
      text: Here `scripts/` is this skill's own, `<<dir>>/scripts`.
    - when: '\bPreToolUse\b'
      text: No hook keeps an agent to its phase here, so the written phase boundaries are the only fence.
    - when: ARS_MODEL_TIERING|deepseek-(?:v4-)?flash
      text: You cannot choose a subagent's model. Ignore model tiers, and run every role on the session's model.
    - when: '`workflow`|build_workflow'
      text: >-
        The generated workflow scripts were written for another host, and may not run in `workflow`.
        Prefer `--emit-prompts DIR`, with one `subagent` call for each prompt file.
  forbid:
    - {regex: 'academic-research-skills:|Claude Code|\b(?:sonnet|opus|haiku)\b|python3? scripts/', kinds: [skill, command, agent]}
  allow:
    - files: "scripts/{announce-ars-loaded.sh,ars_update_check.sh,ars_write_scope_guard.py}"
      code: residue
      reason: Only upstream's hooks run this script, and the port leaves them off.
    - files: "scripts/{_skill_lint,check_calibration_tiers,check_spec_consistency,check_version_consistency,dispatch_e4_panel}.py"
      code: residue
      reason: It checks or measures upstream's own repository. No skill, command or agent runs it.
    - {files: scripts, match: ^\.codex$, reason: The optional second-model review runs the user's own Codex CLI and reads its settings.}
    - code: reference
      match: ^scripts/ars_(mark_read|cache_invalidate)\.py$
      unpinned: true
      reason: A copy of upstream without scripts/ still builds, but the three commands that run these scripts fail in it.

announce:
  order: 40
  text: |
    Academic Research Skills {{ .Upstream.Version }} is installed; its files are in `{{ .Root }}`.
    Use it only for academic work: research, and writing, reviewing or screening papers. Handle other requests without it.
    - Skills ({{ len .Skills }}): {{ join ", " .Skills }}
    - Agents, which only `ars_agent` should start ({{ len .Agents }}): {{ join ", " .Agents }}
    - The user's commands ({{ len .Commands }}): /{{ join ", /" .Commands }}
    Where its files say to run Python on `scripts/<name>.py`, run `"${{ .RootVariable }}/../bin/ars-python" "${{ .RootVariable }}/scripts/<name>.py"` in `bash`.
    It is by Cheng-I Wu, under CC BY-NC 4.0, for non-commercial use only. This port is independent of its author.
  when:
    webSearch: For its literature searches and citation checks, use `web_search` unless the user names another way.
    commercialMode: >-
      This installation is marked as commercial, which the licence does not allow.
      Before using any of these skills, tell the user that they need the author's permission.

config:
  commands:
    type: boolean
    default: true
    switches: [commands]
    label: {en: Commands, zh: 命令}
    description:
      en: Registers the /ars-… commands.
      zh: 注册 /ars-… 命令。
  tools:
    type: boolean
    default: true
    switches: [scripts, python-setup, status, delegate]
    label: {en: Tools, zh: 工具}
    description:
      en: Adds ars_agent, ars_script, ars_env_setup and ars_status.
      zh: 添加 ars_agent、ars_script、ars_env_setup 和 ars_status。
  guard:
    type: boolean
    default: true
    switches: [protect]
    label: {en: Write guard, zh: 写入保护}
    description:
      en: Turns the write guard on.
      zh: 开启写入保护。
  guardInfra:
    type: boolean
    default: true
    switches: [protect]
    label: {en: Protect the plugin's files, zh: 保护插件文件}
    description:
      en: Protects the plugin's own files, which is all that the guard does.
      zh: 保护插件自身的文件。
  webSearch:
    type: boolean
    default: true
    label: {en: Web search, zh: 网页搜索}
    description:
      en: Tells the model to search with DSH's web_search.
      zh: 让模型使用 DSH 的 web_search 进行搜索。
  commercialMode:
    type: boolean
    default: false
    label: {en: Commercial use warning, zh: 商业用途提醒}
    description:
      en: Has the model warn that commercial use needs the author's permission.
      zh: 让模型提醒：商业用途须获得作者许可。
  modelProfile:
    type: string
    default: deepseek-flash
    label: {en: Model label, zh: 模型标签}
    description:
      en: A label that ars_status reports. It selects no model.
      zh: ars_status 报告的标签，不会选择任何模型。

status: true
host: {entry: host/index.ts}
scripts: true
protect: ["**"]
python:
  version: ">=3.11"
  requirements:
    - pyyaml==6.0.3
    - ruamel.yaml==0.19.1
    - jsonschema[format]==4.26.0
    - pypdf==6.21.2
    - defusedxml==0.7.1
    - openpyxl==3.1.5
    - markdown-it-py==4.2.0
    - linkify-it-py==2.2.0

tests:
  a command hands on the request, and its skill loads as adapted:
    steps:
      - user: /ars-plan a paper on tides
        sent: {has: [academic-paper, a paper on tides], lacks: "academic-research-skills:"}
      - tool: skill
        args: {name: academic-paper}
        returns: {has: non-commercial use only, lacks: Claude Code}
  the model writes in the workspace, and not in the plugin:
    steps:
      - tool: write
        args: {file_path: "${DSH_PLUGIN_ROOT}/shared/draft.md", content: A draft}
        refused: part of the ars plugin
      - tool: write
        args: {file_path: draft.md, content: A draft}
        leaves: {draft.md: A draft}
  a commercial installation warns of the licence:
    config: {commercialMode: true}
    steps:
      - {user: Review my paper., sent: they need the author's permission}
