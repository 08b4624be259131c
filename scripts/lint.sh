#!/usr/bin/env bash
# Checks formatting, lint, layers and types. Every warning is an error.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

install_test_tools
# Version 22 leaves the system's headers alone, and so takes a third of the time. Ubuntu lacks it.
install_packages clang-format-19 'clang-tidy-22|clang-tidy-20' git jq python3-flake8 shellcheck

files() {
  git ls-files --cached --others --exclude-standard -z -- "$@"
}

files '*.py' | xargs -0 /usr/bin/python3 -m flake8 --max-line-length 100
files run .ci/run '*.sh' 'packaging/p*' | xargs -0 shellcheck --external-sources
files '*.cpp' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror
files '*.js' '*.css' '*.html' '*.yaml' | xargs -0 npx prettier --check --log-level warn
npx eslint --max-warnings 0 .
node scripts/check-layers.js
node scripts/check-private-names.js
node scripts/generate-types.js
npx tsc
npx tsc --project tsconfig.worker.json

# clang-tidy is slow, so it takes a folder at a time as the compiler does, and passes over one that
# has been clean before with the same text in it and in every header that it includes.
configure build -DSEALED_TESTS=ON
tidy() {
  local source=$1 command inputs
  command=$(jq -r --arg file "$source" '.[] | select(.file == $file).command' build/compile_commands.json)
  inputs=$(cd build && eval "${command% -o *} -M -MT '' ${source@Q}" | tr -d '\\:' |
    xargs cat ../.clang-tidy ../CMakeLists.txt | sed "s#${PWD%/build}##" | sha256sum | cut -c1-64)
  [[ -e "$TIDY_CACHE/$inputs" ]] && return
  (cd build && "$TIDY" -p . --config-file ../.clang-tidy --quiet "$source") \
    2> >(grep -v 'warnings generated' >&2) || return 1
  touch "$TIDY_CACHE/$inputs"
}
export -f tidy
TIDY=$(command -v clang-tidy-22 || command -v clang-tidy-20)
export TIDY
export TIDY_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/sealed-orders/${TIDY##*/}
mkdir -p "$TIDY_CACHE"
# shellcheck disable=SC2016 # The inner shell expands it.
jq -r '.[].file | select(contains("/embedded/") | not)' build/compile_commands.json |
  xargs -d '\n' -n1 -P"$(compile_jobs)" bash -c 'set -o pipefail; tidy "$1"' tidy
echo "Lint is clean."
