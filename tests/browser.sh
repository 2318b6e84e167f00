#!/usr/bin/env bash
# Lints and type-checks the page's script, and runs the browser tests. Its arguments go to the tests.
# It needs npm, chromium and chromedriver, and HANGMAN_TEST_POSTGRES unless it is given `--skip two_replicas`.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=${CARGO_TARGET_DIR:-$PWD/target}/page-checks
mkdir -p "$folder"
cp tests/web/package.json tests/web/package-lock.json "$folder"
npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund --loglevel error
tools=$folder/node_modules

"$tools/.bin/oxlint" --deny-warnings --deny correctness --deny suspicious src/web/assets
"$tools/.bin/tsc" --project tests/web
# One test may open four browsers, which is enough for a small machine.
HANGMAN_TEST_AXE=$tools/axe-core/axe.min.js cargo test --locked --test web -- --ignored --skip kills:: --test-threads 1 "$@"
