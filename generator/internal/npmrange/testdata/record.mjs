// Records node-semver's answers. In this folder: node record.mjs > answers.json
import semver from 'semver'
import about from 'semver/package.json' with { type: 'json' }

const versions = `0.0.3 0.0.4-rc.1 0.1.0-rc.6 0.1.0-rc.8 0.1.0-rc.10 0.1.0 0.1.1-rc.2 0.1.2-alpha.5 0.1.2-rc.1 0.1.5-rc.1
  0.1.5-rc.2 0.1.5 0.1.7-rc.1 0.1.9 0.2.0-0 0.2.0-rc.2 0.2.0 0.2.1-alpha.4 0.2.2-rc.5 0.3.0-rc.1 1.0.0-rc.1 1.0.0 1.2.3
  1.3.0-beta 2.0.0`.split(/\s+/)

const operands = ['*', '0', '0.0', '0.1', '0.1.x', '0.2.*', '1', '0.0.3', '0.1.5', '0.2.0', '1.2.3', '0.1.0-rc.8', '0.1.5-rc.1']
const ranges = [
  ...['', '=', '^', '~', '<', '<=', '>', '>='].flatMap((operator) => operands.map((operand) => operator + operand)),
  ...['^0.1.7-rc.1', '^0.2.0-rc.2', '^0.2.2-rc.5', '^1.0.0-rc.1', '~>1.2', '^1.2.x-rc.1', '=v1.2.3', '1.2.3+build'],
  ...['> 0.1.0', '^ 0.1.0-rc.8', '>=0.1.0-rc.6 <0.2', '>=0.1.0-rc.6 <0.2.0', '>=0.1.0 <=0.2.0-rc.2', '', ' ', '||'],
  ...['^0.1.0-rc.6 || ^0.1.1-rc.2 || ^0.1.5-rc.1', '0.1.0-rc.8||0.2', '* || 0.1.0-rc.8'],
  ...['0.1 - 0.2', '0.1.0 - 0.2.0', '0.1.0-rc.8 - 0.2.0-rc.2', '* - 1', '1 - *'],
  ...['latest', 'workspace:^', '1.x.3', '1.2-rc', '01.2', '^', '1.2.3.4', 'a || 1', '1 -', '>=1, <2', '99999999999999999999'],
]

const marks = (range, options) => versions.map((version) => (semver.satisfies(version, range, options) ? 'y' : '-')).join('')
const rows = ranges.map((range) =>
  JSON.stringify({ range, valid: semver.validRange(range) !== null, npm: marks(range), gate: marks(range, { includePrerelease: true }) }),
)
console.log(`{"semver":"${about.version}","versions":${JSON.stringify(versions)},"answers":[\n${rows.join(',\n')}\n]}`)
