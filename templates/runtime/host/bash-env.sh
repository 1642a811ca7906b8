# shellcheck shell=bash
# bash reads this file, by way of BASH_ENV, before each command that DSH gives it. It exports the variables of every
# plugin that gen built, and leaves no trace for the command's children.
if [ -n "${DSHGEN_USER_BASH_ENV-}" ]; then
  BASH_ENV=$DSHGEN_USER_BASH_ENV
  unset DSHGEN_USER_BASH_ENV
  # shellcheck source=/dev/null
  if [ -r "$BASH_ENV" ]; then . "$BASH_ENV"; fi
else
  unset BASH_ENV
fi
for dshgen_name in ${!DSH_*}; do
  case $dshgen_name in DSH_*_SHELL_EXPORTS)
    eval "${!dshgen_name}"
    unset "$dshgen_name"
    ;;
  esac
done
unset dshgen_name
