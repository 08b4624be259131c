#!/usr/bin/env bash
# Plays a turn of each game in Firefox and in WebKit, which is Safari's engine.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

install_test_tools
install_packages firefox-esr 'webkit2gtk-driver|webkitgtk-webdriver' xauth xvfb
install_node_packages tests/other-browsers
build build sealed-orders
xvfb-run --auto-servernum node --test --test-reporter=spec tests/other-browsers/smoke.test.js
