spec: 1
package: {name: dsh-envkit, license: MIT}
source: {path: plugin, dialect: claude}
scripts: true
bin: true
env:
  set:
    ENVKIT_CACHE: "${ENVKIT_CACHE:-${DSH_PLUGIN_TMP}/cache.txt}"
    ENVKIT_TEXT: "it's `id` $(id) $${HOME} ${ENVKIT_REGION:-us} ${DSH_WORKSPACE}"
  pass: [ENVKIT_API_KEY]
