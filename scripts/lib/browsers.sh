# shellcheck shell=bash
# Finds or installs what checks the site: Node.js, Python, linters, browsers, fonts and Orca. Source tools.sh first.
tools=${tools:?}

# What this platform cannot run is skipped aloud. In CI that is a failure.
skip() {
  [[ -z ${CI:-} ]] || fail "Cannot run $1: $2"
  say "Skipped $1: $2"
}

# Usage: from_apt PACKAGE...   Never asks for a password.
from_apt() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ((EUID != 0)); then
    [[ -n ${CI:-} ]] || return 1
    as_root=(sudo --non-interactive "${as_root[@]}")
  fi
  say "Installing with apt: $*"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

have_all() { for program; do have "$program" || return 1; done; }

need_node() {
  need_npm
  if ! [[ node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the test packages into node_modules"
    npm ci --no-audit --no-fund >&2
  fi
}

# A Rust test runs the search that the game tree's page shows.
need_python() {
  have python3 || from_conda python || from_apt python3 || fail "The checks need Python 3.9 or later."
}

# Usage: need_linter NAME   Fails, having said why, if it cannot be had.
need_linter() {
  have "$1" || from_conda "$1" || { have brew && brew install "$1"; } || from_apt "$1" ||
    { skip "$1" "it is not installed, and there is no micromamba or Homebrew to install it with"; return 1; }
}

# Debian packages all three engines in a form that the tests can drive. Elsewhere Playwright's own are used.
need_browsers() {
  if grep -qsx ID=debian /etc/os-release; then
    have_all chromium chromium-headless-shell firefox-esr WebKitWebDriver xvfb-run dbus-run-session && return
    from_apt chromium chromium-headless-shell firefox-esr webkit2gtk-driver xvfb xauth dbus && return
  fi
  say "Installing Playwright's browsers into its cache"
  npx playwright install ${CI:+--with-deps} chromium firefox webkit >&2 || have chromium ||
    fail "The checks need Chromium."
}

# Those that tests/e2e/support/fonts.js gives the browsers. Only on Linux can it choose them.
need_fonts() {
  [[ $(uname) == Linux ]] || return 0
  local font
  for font in NotoSans-Regular NotoSerif-Regular Roboto-Regular DejaVuSans DejaVuSansMono; do
    [[ -n $(find /usr/share/fonts "$tools/fonts" -name "$font.ttf" 2>/dev/null) ]] && continue
    from_apt fonts-noto-core fonts-roboto-unhinted fonts-dejavu-core && return
    from_conda font-ttf-noto font-ttf-roboto font-ttf-dejavu && return
    skip "the tests in their own fonts" "they need Noto Sans, Noto Serif, Roboto and DejaVu. Using this machine's"
    export NIM_SYSTEM_FONTS=1
    return
  done
}

need_orca() {
  local packages=(orca at-spi2-core xvfb xauth x11-xkb-utils dbus-x11 openbox xdotool procps
    speech-dispatcher speech-dispatcher-espeak-ng)
  if [[ $(uname) != Linux ]]; then
    skip "the Orca tests" "Orca runs only on Linux"
    return 1
  fi
  have_all orca Xvfb xauth openbox xdotool speech-dispatcher || from_apt "${packages[@]}" ||
    { skip "the Orca tests" "they need these packages: ${packages[*]}"; return 1; }
}
