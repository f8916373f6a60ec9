# shellcheck shell=bash
# The packages that tools/dev needs, and how it gets them.

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

has_brew() { [ "$(uname -s)" = Darwin ] && command -v brew >/dev/null; }

# Homebrew keeps its LLVM off PATH. Last there, it leaves the compiler to be Apple's.
if has_brew; then
  PATH=$PATH:$(brew --prefix)/opt/llvm@14/bin
fi

is_installed() {
  [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null | head -n 1)" = installed ]
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Changes whenever a package is installed or removed.
package_state() {
  if has_brew; then
    brew list --formula --versions | cksum
  else
    stat -c %Y /var/lib/dpkg/status 2>/dev/null || true
  fi
}

# The formatter's and the linter's verdicts differ between releases, so take
# version 14 where the system has it.
llvm_tool() { command -v "$1-14" || command -v "$1"; }

# Prints the Debian packages of a group, one word each.
packages_for() {
  case $1 in
  build) echo g++ cmake ninja-build llvm-dev libpugixml-dev libyaml-dev libpcre2-dev libicu-dev ;;
  test)
    echo python3 git llvm clang libgtest-dev doxygen graphviz chromium \
      pre-commit vim neovim python3-jsonschema python3-yaml groff-base dpkg-dev file \
      python3-venv curl
    command -v node >/dev/null || echo nodejs
    ;;
  browsers) echo firefox-esr ;;
  package) echo python3 dpkg-dev file ;;
  macos) echo llvm xz-utils bzip2 ;;
  arm) echo g++-aarch64-linux-gnu qemu-user ;;
  windows) echo cmake ninja-build clang-19 lld-19 llvm g++-mingw-w64-x86-64-posix xz-utils ;;
  wine) echo wine wine64 make libz-mingw-w64-dev ;;
  extension) command -v npm >/dev/null || echo nodejs npm ;;
  sanitize) echo clang libclang-rt-dev lld ;;
  fuzz) echo python3 clang libclang-rt-dev ;;
  lint) echo clang-format clang-tidy shellcheck mypy flake8 ;;
  bench)
    echo python3 git hyperfine ripgrep time xz-utils libxml2-utils clang-tidy-19 \
      clang-19 clang-tools-19 libgtest-dev googletest libboost1.81-dev linux-source-6.1
    ;;
  esac
}

# The same for Homebrew. The compiler, git and Python come with Xcode's command line tools.
formulae_for() {
  case $1 in
  build) echo cmake ninja llvm@14 pugixml libyaml pcre2 ;;
  test) echo lit googletest coreutils gnu-sed grep doxygen graphviz pre-commit node ;;
  extension) echo node ;;
  lint) echo shellcheck mypy flake8 actionlint ;;
  bench) echo hyperfine ripgrep ;;
  esac
}

# Usage: name_formulae GROUP...
name_formulae() {
  local group formula missing='' installed=''
  if has_brew; then installed=$(brew list --formula -1); fi
  for group; do
    for formula in $(formulae_for "$group"); do
      grep -qFx "$formula" <<<"$installed" || missing="$missing $formula"
    done
  done
  [ -z "$missing" ] || echo "This needs some of Homebrew's packages: brew install$missing" >&2
}

install_packages() {
  echo "Installing: $*" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >&2 </dev/null
}

# Usage: need GROUP...
need() {
  local group package missing=()
  if [ "$(uname -s)" = Darwin ]; then
    name_formulae "$@"
    return
  fi
  for group; do
    for package in $(packages_for "$group"); do
      has_apt && is_installed "$package" || missing+=("$package")
    done
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if has_apt; then
    install_packages "${missing[@]}"
  else
    echo "This needs your system's equivalents of: ${missing[*]}" >&2
  fi
}

# Usage: unpack_arm_libraries DIRECTORY
# Apt keeps its lists for arm64 in there too, so the system's stay as they are.
unpack_arm_libraries() (
  [ ! -e "$1/unpacked" ] || exit 0
  llvm=llvm-$(llvm-config --version | cut -d. -f1)-dev
  mkdir -p "$1/apt/lists/partial" && cd "$1/apt" || exit
  : >status
  apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::State::Status=$PWD/status" -o "Dir::Cache=$PWD")
  echo "Unpacking the libraries for Arm in $1" >&2
  "${apt[@]}" update
  "${apt[@]}" download "$llvm" libncurses-dev libpugixml-dev libyaml-dev libpcre2-dev libicu-dev libgtest-dev
  for package in *.deb; do dpkg-deb -x "$package" ..; done
  cd .. && rm -r apt && touch unpacked
)

# Usage: unpack_glibc_source DIRECTORY
# That of the installed library, which is first upgraded if the mirror has dropped it.
unpack_glibc_source() (
  wanted() { dpkg-query -W -f='glibc-source=${Version}\n' libc6-dev | head -n 1; }
  download() { apt-get -qq -o "APT::Sandbox::User=$(id -un)" download "$(wanted)"; }
  [ "$(cat "$1/unpacked" 2>/dev/null)" != "$(wanted)" ] || exit 0
  rm -rf "$1" && mkdir -p "$1" && cd "$1" || exit
  download || { install_packages libc6-dev && download; } || exit
  dpkg-deb -x glibc-source_*.deb . && rm glibc-source_*.deb && wanted >unpacked
)

# Usage: install_zig DIRECTORY
install_zig() {
  local package
  [ ! -e "$1/lib/zig/LICENSE" ] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "Building for macOS needs micromamba, to install zig from conda-forge." >&2
    return 1
  fi
  echo "Installing zig in $1" >&2
  micromamba create -qy -p "$1" --override-channels -c conda-forge zig=0.15.2 >&2
  # A package's licence is not installed with it.
  package=$(sed -n 's/^ *"extracted_package_dir": "\(.*\)",$/\1/p' "$1"/conda-meta/zig_impl_*.json)
  cp "$package/info/licenses/zig-source/LICENSE" "$1/lib/zig"
}
