# One use of each host seam. It shares a DSH with other ports, so it acts only on calls that name it.
spec: 1
name: seam
package: {name: dsh-seam, license: MIT}
source: {path: plugin}
agents: {delegate: true}
hooks: true
mcp: true
scripts: {include: [scripts/*.mjs]}
protect: ["**"]
