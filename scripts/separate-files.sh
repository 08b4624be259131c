#!/usr/bin/env bash
# Compiles each file by itself, and runs the C++ tests. The usual build compiles a folder as one unit,
# which hides a missing #include, and lets one file call another's private function.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

install_test_tools
build build/separate all -DSEALED_TESTS=ON -DSEALED_STRICT=ON -DCMAKE_UNITY_BUILD=OFF
unit_tests build/separate
