# Sourced by the scripts. Each function takes a tool whose version suits, or installs one, or names the remedy and stops.
# Tools go into a cache outside the checkout, so that a second clone does not build them again.

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
tools=${KNIGHTLY_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/knightly}
released=4d9debe
trunk_version=0.21.14
conda_rust=1.96.0
ruff_version=0.16.9
bundle_licenses_version=5.0.0
# The oldest that the app runs in.
least_chromium=111
least_firefox=113

# By convention any value turns colour off, but Trunk stops at all but "true" and "false".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

has() { command -v "$1" >/dev/null 2>&1; }

version_of() { "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | sed -n 1p; }

# at_least VERSION LEAST
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | sed -n 1p)" = "$2" ]; }

# suits COMMAND RANGE, where a range is as npm writes it: 1.2.3, ^1.2.3 or >=1.2, or several joined by ||.
suits() {
  local version clause least series
  version=$(version_of "$1") || return
  for clause in ${2//||/ }; do
    case $clause in
      '>='*) least=${clause#>=} series= ;;
      ^0.*) least=${clause#^} series=${least%.*}. ;;
      ^*) least=${clause#^} series=${least%%.*}. ;;
      *) least=$clause series=$clause. ;;
    esac
    [[ $version. == "$series"* ]] && at_least "$version" "$least" && return
  done
  return 1
}

fail() {
  printf 'knightly: %s\n' "$1" >&2
  exit 1
}

need_released_commit() {
  git cat-file -e "$released^{commit}" 2>/dev/null || fail "the released commit is needed: run git fetch --unshallow"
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
  local range
  range=$(sed -n 's/^ *"node": "\(.*\)"$/\1/p' package.json)
  suits node "$range" && has npm || fail "Node.js $range is needed, with npm: install it from https://nodejs.org"
  # Without scripts, as this package's own would start the build again.
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --include=dev
  PATH=$PWD/node_modules/.bin:$PATH
}

# rust_suits LEAST [FOLDER/]
rust_suits() {
  suits "${2:-}rustc" ">=$1" && suits "${2:-}cargo" ">=$1" &&
    [ -d "$("${2:-}rustc" --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
  local least
  least=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  has cc || apt_install gcc libc6-dev || fail "Rust needs a linker: install your system's C compiler"
  rust_suits "$least" && return
  if rust_suits "$least" "$tools/conda/bin/" ||
    conda_install conda "rust=$conda_rust" "rust-std-wasm32-unknown-unknown=$conda_rust" "trunk=$trunk_version"; then
    PATH=$tools/conda/bin:$PATH
  elif has rustup; then
    suits rustc ">=$least" || fail "Rust $least or later is needed: run rustup update stable, and make it the default"
    rustup target add wasm32-unknown-unknown
  fi
  rust_suits "$least" || fail "Rust $least or later with its wasm32 target is needed: install rustup from https://rustup.rs"
}

need_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 ||
    rustup component add clippy rustfmt || fail "clippy and rustfmt are needed: add them to your Rust toolchain"
}

need_trunk() {
  local own=$tools/trunk-$trunk_version
  suits trunk "^$trunk_version" && return
  PATH=$own/bin:$PATH
  suits trunk "^$trunk_version" || conda_install "trunk-$trunk_version" "trunk=$trunk_version" ||
    cargo install trunk --version "$trunk_version" --locked --debug --root "$own"
}

# The command must match the crate in Cargo.lock exactly.
# Not --locked: its own lock file can name versions newer than a mirror holds.
need_wasm_bindgen() {
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  PATH=$tools/wasm-bindgen-$version/bin:$PATH
  suits wasm-bindgen "$version" ||
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --root "$tools/wasm-bindgen-$version"
}

need_build_tools() {
  need_node
  need_rust
  need_trunk
  need_wasm_bindgen
  # Trunk is run offline so that it uses these tools, and then cannot fetch crates itself.
  cargo fetch --locked --quiet
}

need_bundle_licenses() {
  local own=$tools/cargo-bundle-licenses-$bundle_licenses_version
  PATH=$own/bin:$PATH
  [ -x "$own/bin/cargo-bundle-licenses" ] ||
    cargo install cargo-bundle-licenses --version "$bundle_licenses_version" --locked --debug --root "$own"
}

# A panic names its source file, so the builder's own folders are renamed. Only the environment can name them, and its
# flags take the place of those in .cargo/config.toml.
prepare_release() {
  need_bundle_licenses
  local IFS=$'\x1f' flags=(
    -Ctarget-feature=+simd128
    "--remap-path-prefix=$(pwd -P)=."
    "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
    "--remap-path-prefix=$(rustc --print sysroot)=rust"
  )
  export CARGO_ENCODED_RUSTFLAGS="${flags[*]}"
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    suits "$name" ">=$least_chromium" && CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  return 1
}

need_chromium() {
  find_chromium || { apt_install chromium && find_chromium; } ||
    fail "Chromium $least_chromium or later is needed: install it, or set CHROMIUM to a Chrome or Chromium"
}

# A test runs the Python listings.
need_python() {
  suits python3 ">=3" || { apt_install python3 && suits python3 ">=3"; } ||
    fail "Python 3 is needed: install it from https://www.python.org"
}

need_ruff() {
  local own=$tools/ruff-$ruff_version
  PATH=$own/bin:$PATH
  suits ruff "$ruff_version" || conda_install "ruff-$ruff_version" "ruff=$ruff_version" ||
    python3 -m pip install --quiet --target "$own" "ruff==$ruff_version" ||
    fail "Ruff $ruff_version is needed: install it, or pip"
}

# The other two engines may be done without, so these say whether they could be had.
find_firefox() {
  local bin=$tools/firefox/bin
  if has "${GECKODRIVER:-geckodriver}" && suits "${FIREFOX:-firefox}" ">=$least_firefox"; then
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
