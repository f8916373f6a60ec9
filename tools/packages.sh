# shellcheck shell=bash
# The packages that tools/dev needs, and how it gets them.

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

is_installed() {
  [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null | head -n 1)" = installed ]
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Changes whenever a package is installed or removed.
package_state() { stat -c %Y /var/lib/dpkg/status 2>/dev/null || true; }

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
    ;;
  browsers) echo firefox-esr ;;
  package) echo python3 dpkg-dev file ;;
  arm) echo g++-aarch64-linux-gnu qemu-user ;;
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

install_packages() {
  echo "Installing: $*" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >&2 </dev/null
}

# Usage: need GROUP...
need() {
  local group package missing=()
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
