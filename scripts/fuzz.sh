#!/usr/bin/env bash
# Runs libFuzzer on each parser, under AddressSanitizer and UBSan.
#
#     scripts/fuzz.sh [SECONDS EACH] [TARGET...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

declare -A seeds=([messages]=fuzz/messages [orders]=fuzz/orders [mail]=mail/replies [records]=stored/records
  [campaigns]=stored/campaigns [armies]=fuzz/armies [prose]=fuzz/prose [workbooks]=fuzz/workbooks)
seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=("${!seeds[@]}")

install_packages clang-19 libclang-rt-19-dev libgmock-dev libgtest-dev
build build/fuzz fuzz -DCMAKE_CXX_COMPILER=clang++-19 -DSEALED_TESTS=ON -DSEALED_STRICT=OFF \
  -DSEALED_SANITIZE=fuzzer-no-link,address,undefined

for target in "${targets[@]}"; do
  mkdir -p "build/fuzz/corpus/$target"
  log=build/fuzz/$target.log
  FUZZ_TARGET=$target build/fuzz/fuzz -max_total_time="$seconds" -timeout=20 -artifact_prefix=build/fuzz/ \
    "build/fuzz/corpus/$target" "tests/${seeds[$target]}" 2>"$log" || {
    tail -n 60 "$log"
    exit 1
  }
  echo "$target: $(tail -n 1 "$log")"
done
