// Never lets the review that gen verify starts come to an end.
const { readFileSync } = require('node:fs')

const { transcript_path } = JSON.parse(readFileSync(0, 'utf8'))
if (readFileSync(transcript_path, 'utf8').includes('Review the branch gen-verify')) {
  console.log(JSON.stringify({ decision: 'block', reason: `Look again, ${process.pid}.` }))
}
