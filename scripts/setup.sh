# shellcheck shell=bash
# Installs what a machine with Rust still lacks. The scripts beside this one source it.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

BUILD_PACKAGES=(build-essential pkg-config libwebkit2gtk-4.1-dev ca-certificates curl)
TEST_PACKAGES=(webkit2gtk-driver xvfb xauth xdotool dbus-daemon dbus-bin fonts-noto-cjk fonts-noto-color-emoji php-cgi shaarli chromium firefox-esr hugo mkdocs)

say() { printf '\n== %s\n' "$*" >&2; }

fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

install_packages() {
  local package missing=() sudo=()
  for package; do
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "Installing these system packages with apt-get: ${missing[*]}"
  if ((EUID)); then
    has sudo || fail "As root, run: apt-get install ${missing[*]}"
    sudo=(sudo)
  fi
  # One unreachable third-party source fails the update, and need not stop the install.
  "${sudo[@]}" apt-get update -qq || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

has_recent_node() {
  has npm && node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19) ? 0 : 1)'
}

# Debian 12 and Ubuntu 24.04 package a Node.js that is too old to build the window.
install_node() {
  local release="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v22.x" processor sum
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  say "Downloading Node.js 22 from $release into target/node"
  mkdir -p target/node
  sum=$(curl -fsSL "$release/SHASUMS256.txt" | grep "linux-$processor.tar.gz$")
  (
    cd target/node
    curl -fsSLO "$release/${sum##* }"
    sha256sum --check --quiet <<<"$sum"
    tar -xzf "${sum##* }" --strip-components=1
    rm "${sum##* }"
  )
}

prepare_to_build() {
  has cargo || fail "Tagloom needs Rust 1.95 or later: https://rustup.rs"
  PATH="$PWD/target/node/bin:$PATH"
  if has apt-get; then
    install_packages "${BUILD_PACKAGES[@]}" "$@"
    has_recent_node || install_node
  elif [[ $OSTYPE == linux* ]] && ! pkg-config --exists webkit2gtk-4.1; then
    fail "Install a C compiler, pkg-config and the development files of WebKitGTK 4.1, then run this again."
  fi
  has_recent_node || fail "Install Node.js 20.19, or 22.12 or later, with npm, then run this again."
  [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
    npm ci --include=dev --no-audit --no-fund --loglevel=error
}

prepare_to_test() {
  local program
  prepare_to_build "${TEST_PACKAGES[@]}"
  for program in WebKitWebDriver Xvfb xdotool dbus-daemon dbus-send; do
    has "$program" || fail "The window's tests run on Linux, and need $program. Install it, then run this again."
  done
  { cargo fmt --version && cargo clippy --version; } &>/dev/null || rustup component add rustfmt clippy
}
