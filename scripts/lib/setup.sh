# Sourced by the scripts. Each function installs what it lacks, or names the remedy and stops.
# Tools go into a cache outside the checkout, so that a second clone does not build them again.

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
tools=${KNIGHTLY_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/knightly}
trunk_version=0.21.14
conda_rust=1.96.0

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
  printf 'knightly: %s\n' "$1" >&2
  exit 1
}

apt_install() {
  local sudo=()
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    sudo=(sudo -n)
  fi
  "${sudo[@]}" apt-get update -qq && "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

# conda_install FOLDER PACKAGE...
conda_install() {
  has micromamba && micromamba create -y -q -p "$tools/$1" -c conda-forge "${@:2}"
}

need_node() {
  has node && has npm || fail "Node.js 20 or later is needed: install it from https://nodejs.org"
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] || fail "Node.js is too old: version 20 or later is needed"
  # Without scripts, as this package's own would start the build again.
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --include=dev
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print sysroot 2>/dev/null)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
  has cc || apt_install gcc libc6-dev || fail "Rust needs a linker: install your system's C compiler"
  has_wasm_target && return
  if [ -x "$tools/conda/bin/trunk" ] ||
    conda_install conda "rust=$conda_rust" "rust-std-wasm32-unknown-unknown=$conda_rust" "trunk=$trunk_version"; then
    PATH=$tools/conda/bin:$PATH
  elif has rustup; then
    rustup target add wasm32-unknown-unknown
  fi
  has_wasm_target || fail "Rust 1.90 or later with its wasm32 target is needed: install rustup from https://rustup.rs"
}

need_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 ||
    rustup component add clippy rustfmt || fail "clippy and rustfmt are needed: add them to your Rust toolchain"
}

need_trunk() {
  PATH=$PATH:$tools/trunk/bin
  has trunk || conda_install trunk "trunk=$trunk_version" ||
    cargo install trunk --version "$trunk_version" --locked --debug --root "$tools/trunk"
}

# The command must match the crate in Cargo.lock exactly.
need_wasm_bindgen() {
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  PATH=$tools/wasm-bindgen-$version/bin:$PATH
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --root "$tools/wasm-bindgen-$version"
}

need_build_tools() {
  need_node
  need_rust
  need_trunk
  need_wasm_bindgen
  # Trunk is run offline so that it uses these tools, and then cannot fetch crates itself.
  export PATH=$PWD/node_modules/.bin:$PATH
  cargo fetch --locked --quiet
}

need_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    has "$name" && CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  apt_install chromium && has chromium || fail "Chromium is needed: install it, or set CHROMIUM to a Chrome or Chromium"
  CHROMIUM=$(command -v chromium)
  export CHROMIUM
}

# A test runs the Python listings.
need_python() {
  has python3 || apt_install python3 || fail "Python 3 is needed: install it from https://www.python.org"
}

# The other two engines may be done without, so these say whether they could be had.
find_firefox() {
  local bin=$tools/firefox/bin
  if has "${GECKODRIVER:-geckodriver}" && has "${FIREFOX:-firefox}"; then
    # Left to itself, geckodriver finds the binary behind a launcher script.
    return
  fi
  [ -x "$bin/geckodriver" ] || conda_install firefox firefox geckodriver || return
  export GECKODRIVER=$bin/geckodriver FIREFOX=$bin/FirefoxApp/firefox
  # That build uses the system's GTK and ALSA.
  "$FIREFOX" --version >/dev/null 2>&1 || apt_install libgtk-3-0 libasound2 libx11-xcb1 || return
  "$FIREFOX" --version >/dev/null
}

find_webkit() {
  has WebKitWebDriver && has xvfb-run && has xauth || apt_install webkit2gtk-driver xvfb xauth
}
