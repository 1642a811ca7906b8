# Opt-in: replaces Claude's model aliases, which select nothing in DSH. A port names another model with
# tables: {model: {opus: deepseek-v4-pro}}. A target that lists no deepseek-flash gets its default model (servedModel).

tables:
  model:
    haiku: deepseek-flash
    opus: deepseek-flash
    sonnet: deepseek-flash

rules:
  - {id: model-list, regex: '<<model>>(?:/<<model>>)+', replace: <<model>>}
  - {id: model, find: <<model>>, replace: <<model>>}

forbid:
  - regex: '\bclaude-(?:\d[\w.-]*-)?(?:opus|sonnet|haiku|fable)[\w-]*(?:\.\d[\w-]*)*'
    kinds: [skill, command, agent, instruction, file]
    message: is a model that DSH does not serve
    hint: add it to the table named model, under adapt.tables
