spec: 1
package: {name: dsh-kit, license: MIT}
source: {path: plugin, dialect: claude}
status: true
requires: [sh, no-such-program]
python: {version: ">=3.9", requirements: [kit-words==1.2]}
scripts: true
protect: [index.js, payload/scripts]
