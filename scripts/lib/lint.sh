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
  # First, so that a Python which comes with it is one that it supports.
  if need_linter mypy; then mypy --strict --cache-dir target/mypy site/tree.py; fi
  if need_linter ruff; then
    ruff check --no-cache site
    ruff format --no-cache --check site
  fi
  if need_linter shellcheck; then shellcheck --external-sources .ci/run scripts/lib/* scripts/[!l]*; fi
  if need_linter actionlint; then actionlint .github/workflows/*.yml; fi
}
