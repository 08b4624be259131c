#!/usr/bin/env bash
# Runs the tests of the server under ThreadSanitizer. A finding makes the server's exit unclean,
# which fails the test that started it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

install_test_tools
build build all -DSEALED_TESTS=ON
build build/tsan sealed-orders -DSEALED_SANITIZE=thread
export TSAN_OPTIONS="halt_on_error=1 suppressions=$PWD/tests/thread-sanitizer.txt"
SEALED_ORDERS_BINARY=$PWD/build/tsan/sealed-orders node_tests tests/wire/*.test.js
