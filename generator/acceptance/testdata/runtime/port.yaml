spec: 1
package: {name: dsh-kit, license: MIT}
source: {path: plugin, dialect: claude}
status: true
announce:
  text: "Kit has {{ .Commands | len }} commands in {{ .Root }}. Use {{Title}} or {{}}."
  when: {formal: Be formal., brief: Be brief.}
config:
  formal: {type: boolean, default: true}
  brief: {type: boolean, default: false}
