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
      Academic research: study, brief, literature review, fact-check, 3W (WHY HOW WHAT) scan, systematic review.
      Use for: research, deep research, PRISMA, meta-analysis, evidence synthesis, guide my research, help me think through,
      研究, 深度研究, 文獻回顧, 文獻探討, 系統性回顧, 後設分析, 事實查核, 引導我的研究, 幫我釐清, 研究方向,
      심층 연구, 문헌 조사, 체계적 문헌고찰, 메타분석, 사실 확인, 연구 방향,
      investigación profunda, revisión de literatura, revisión sistemática, metaanálisis, verificación de datos, guía mi investigación.
    academic-paper: >-
      Plans, writes, revises and formats an academic paper or its abstract. Use for: write paper, guide my paper,
      parse reviews, audit my rebuttal, check citations, convert to LaTeX, AI disclosure, 寫論文, 學術論文, 引導我寫論文, 審查意見, 評估回覆, 檢查引用,
      논문 작성, 초록 작성, 논문 수정, 심사 의견 반영, 답변서 점검, 인용 확인, AI 사용 고지,
      redactar artículo, enmendar mi artículo, guía mi artículo, escribir resumen, analizar reseñas, auditar mi respuesta,
      verificar citas, divulgación de IA.
    academic-paper-reviewer: >-
      Reviews a manuscript with five simulated referees, or re-reviews its revision. Use for: review my paper, peer review,
      manuscript review, referee report, critique paper, simulate review, calibrate reviewer,
      審查論文, 論文審查, 模擬審查, 同儕審查, 幫我審這篇, 審查者校準, 논문 심사, 동료 심사, 모의 심사, 심사자 관점에서 평가, 심사자 보정,
      revisar artículo, revisión entre pares, revisión de manuscrito, informe de árbitro, revisión simulada, calibración de revisor.
    academic-pipeline: >-
      Takes a project from research to a finished paper, through writing, integrity checks, review and revision.
      Use for: academic pipeline, research to paper, full paper workflow, paper pipeline, end-to-end paper,
      research-to-publication, 연구부터 논문까지, 연구 주제 설정부터 논문 완성까지, 논문 전체 워크플로,
      flujo de trabajo académico, investigación a artículo, flujo completo de artículo, pipeline de investigación completa,
      publicación de investigación.
    sr-screener: >-
      Decides which studies enter a systematic, scoping or rapid review: fixes the eligibility rules, has two
      independent reviewers and a tie-breaker judge each record, and reports PRISMA counts. Takes RIS, PubMed, Web of
      Science and CSV files. Use for: screen these papers, title/abstract screening, full-text screening, screening
      conflicts, inclusion criteria, PRISMA flow, غربالگری مقالات, اسکرینینگ عنوان و چکیده, معیارهای ورود و خروج.
# Upstream's hooks announce the plugin, look for updates and guard writes. `announce`, `protect` and `agents.writes` stand in for them.
hooks: false
agents:
  delegate: true
  # At home only the first folder holds agents. The skills' roles are agents here too, as only an agent can be kept to its phase.
  from: [agents, &roles "{deep-research,academic-paper,academic-paper-reviewer,academic-pipeline,shared}/agents/*"]
  unlisted: [*roles]
  # These talk with the user or hold the session's state, which a subagent cannot do.
  exclude: [intake_agent, pipeline_orchestrator_agent, revision_coach_agent, socratic_mentor_agent, state_tracker_agent]
  rename:
    synthesis_agent: ars-agent-synthesis
    research_architect_agent: ars-agent-research-architect
    report_compiler_agent: ars-agent-report-compiler
    screening_reviewer_agent: ars-agent-screening-reviewer
  # The scopes in upstream's scripts/ars_phase_scope_manifest.json.
  writes:
    research_question_agent: [phase1_*/**]
    research_architect_agent: [phase1_*/**]
    bibliography_agent: [phase2_*/**]
    source_verification_agent: [phase2_*/**]
    timeline_extraction_agent: [phase2_*/**]
    synthesis_agent: [phase3_*/**]
    editor_in_chief_agent: [phase5_*/**]
    ethics_review_agent: [phase5_*/**]
    risk_of_bias_agent: [phase2_*/**]
    meta_analysis_agent: [phase3_*/**]
    literature_strategist_agent: [phase1_*/**]
    structure_architect_agent: [phase2_*/**]
    draft_writer_agent: [phase4_*/**, phase6_*/**]
    citation_compliance_agent: [phase5_*/**]
    abstract_bilingual_agent: [phase5_*/**]
    peer_reviewer_agent: [phase6_*/**]
    formatter_agent: [phase7_*/**]
    eic_agent: [phase1_*/**]
    methodology_reviewer_agent: [phase1_*/**]
    domain_reviewer_agent: [phase1_*/**]
    perspective_reviewer_agent: [phase1_*/**]
    devils_advocate_reviewer_agent: [phase1_*/**]
    editorial_synthesizer_agent: [phase2_*/**]

adapt:
  use: [rules/screening.yaml, rules/scripts.yaml, rules/agents.yaml, rules/project.yaml]
  files:
    # One glob, as a copy of upstream may lack some of these. `[!b]` leaves bibliography_agent.md as it is on disk:
    # the script that validates a user's timeline fails unless that file has upstream's digest.
    - "{{deep-research,academic-*,sr-screener}/{SKILL.md,agents/[!b]*.md,references/*.md},shared/**/*.md,\
      sr-screener/{scripts/{build_outputs,build_workflow,srlib}.py,templates/prompts.md,{templates,examples}/*.json},\
      scripts/ars_phase_scope_manifest.json}"
  rules:
    # DSH's skill tool takes a name and nothing else.
    - id: lead-in
      find: Pass the mode and the user's request described below as its arguments.
      replace: Once it has loaded, carry out the mode and the user's request described below.
      files: commands
      expect: 13
  notes:
    - kinds: [skill, command, agent]
      text: "Adapted from Academic Research Skills by Cheng-I Wu, CC BY-NC 4.0: non-commercial use only. The plugin's files are read-only."
  forbid:
    - {regex: 'academic-research-skills:|Claude Code|\b(?:sonnet|opus|haiku)\b|python3? scripts/', kinds: [skill, command, agent]}

announce:
  order: 40
  text: |
    Academic Research Skills {{ .Upstream.Version }} is installed; its files are in `{{ .Root }}`.
    Use it only for academic work: research, and writing, reviewing or screening papers. Handle other requests without it.
    - Skills ({{ len .Skills }}): {{ join ", " .Skills }}
    - Agents, which only `ars_agent` should start: {{ join ", " .Agents }}, and the roles that the skills name
    - The user's commands ({{ len .Commands }}): /{{ join ", /" .Commands }}
    Where its files say to run Python on `scripts/<name>.py`, run `"${{ .RootVariable }}/../bin/ars-python" "${{ .RootVariable }}/scripts/<name>.py"` in `bash`{{ if has "sr-screener" .Skills }}; sr-screener's scripts are in `sr-screener/scripts/` instead{{ end }}.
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
      en: Adds ars_agent, ars_screen, ars_script, ars_env_setup and ars_status. Without them no agent is kept to its phase.
      zh: 添加 ars_agent、ars_screen、ars_script、ars_env_setup 和 ars_status。关闭后，子智能体不再被限制在各自的阶段内。
  guard:
    type: boolean
    default: true
    switches: [protect]
    label: {en: Write guard, zh: 写入保护}
    description:
      en: Keeps the model's file tools from changing the installed plugin. Agents are kept to their phases either way.
      zh: 阻止模型的文件工具修改已安装的插件。无论是否开启，子智能体都被限制在各自的阶段内。
  guardInfra:
    type: boolean
    default: true
    switches: [protect]
    label: {en: Protect the plugin's files, zh: 保护插件文件}
    description:
      en: The write guard works only while this is on too.
      zh: 此项也开启时，写入保护才会生效。
  webSearch:
    type: boolean
    default: true
    live: true
    label: {en: Web search, zh: 网页搜索}
    description:
      en: Tells the model to search with DSH's web_search.
      zh: 让模型使用 DSH 的 web_search 进行搜索。
  commercialMode:
    type: boolean
    default: false
    live: true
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
# Only the optional audit by a second model runs it.
unneeded: [codex]
protect: ["**"]
env:
  set:
    # Upstream's default is under ~/.cache, which DSH's sandbox does not let a script write.
    ARS_VERIFICATION_CACHE_PATH: "${ARS_VERIFICATION_CACHE_PATH:-${DSH_PLUGIN_TMP}/verification.db}"
python:
  version: ">=3.11"
  requirements:
    - pyyaml==6.0.3
    - ruamel.yaml==0.19.1
    - jsonschema[format]==4.26.0
    - referencing==0.37.0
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
  a role is started by upstream's name, and kept to its phase:
    steps:
      - tool: skill
        args: {name: deep-research}
        returns: {has: "with `ars_agent`", lacks: agents are skills}
        sent: {lacks: "- `research-question-agent`"}
      - tool: ars_agent
        args: {agent: research_question_agent, prompt: Frame a question on tides.}
        subagent:
          sent: You may write only files that match phase1_*/**
          calls:
            - {tool: write, args: {file_path: phase1_scoping/brief.md, content: A brief}}
            - {tool: write, args: {file_path: phase3_analysis/synthesis.md, content: Too soon}, refused: was not written}
            - {tool: write, args: {file_path: phase1_scoping/../draft.md, content: Too soon}, refused: was not written}
            - {tool: write, args: {file_path: phase1_notes.md, content: Not in a folder}, refused: was not written}
            - {tool: bash, args: {command: touch draft.md, description: Write}, refused: bash}
          says: The brief is written.
        returns: The brief is written.
        leaves: {phase1_scoping/brief.md: A brief, phase3_analysis/synthesis.md: null, phase1_notes.md: null, draft.md: null}
      - tool: ars_status
        returns: ['"phaseFence":"enforced"', '"writes":["phase4_*/**","phase6_*/**"]']
  the citation cache can be written in the sandbox:
    steps:
      - user: /ars-cache-invalidate smith2020
        sent: {has: ARS_VERIFICATION_CACHE_PATH, lacks: .cache/ars}
      - tool: bash
        args: {command: 'touch "$ARS_VERIFICATION_CACHE_PATH.try" && rm "$ARS_VERIFICATION_CACHE_PATH.try" && echo "can write $ARS_VERIFICATION_CACHE_PATH"', description: Try the cache}
        returns: can write /
  the catalog keeps upstream's Spanish triggers:
    steps:
      - {user: Hola., sent: [investigación profunda, enmendar mi artículo, revisar artículo, investigación a artículo]}
  the tools can be switched off:
    config: {tools: false}
    steps:
      - {user: Review my paper., sent: {lacks: [ars_status, ars_screen, ars_script]}}
  a commercial installation warns of the licence:
    config: {commercialMode: true}
    steps:
      - {user: Review my paper., sent: they need the author's permission}
