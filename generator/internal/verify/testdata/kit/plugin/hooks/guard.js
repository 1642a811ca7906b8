const { isSecret } = require('../lib/secret.js')

if (isSecret(JSON.parse(require('node:fs').readFileSync(0, 'utf8')).tool_input.file_path)) {
  console.error('.env is protected')
  process.exit(2)
}
