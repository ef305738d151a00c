# shellcheck shell=bash
# The checks that need no build of the site. Source tools.sh and browsers.sh first.
wasm=${wasm:?}

lint() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt
  say "Formatting, lints and types"
  cargo fmt --all --check
  cargo clippy --locked --workspace --all-targets -- --deny warnings
  cargo clippy --locked --workspace --exclude nim-site --features hydrate --target "$wasm" -- --deny warnings
  npx biome ci --error-on-warnings
  npx tsc --project site/tsconfig.json
  npx tsc --project site/tsconfig.worker.json
  if need_linter shellcheck; then shellcheck --external-sources .ci/run scripts/lib/* scripts/[!l]*; fi
  if need_linter actionlint; then actionlint .github/workflows/*.yml; fi
}
