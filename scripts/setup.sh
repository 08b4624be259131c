# shellcheck shell=bash
# What ./run and CI share. Source it from the top of the checkout.

read -r -d '' -a build_packages < <(grep -v '^#' scripts/build-packages.txt) || true
test_packages=(chromium fonts-urw-base35 libgmock-dev libgtest-dev)

# Installs those of the named Debian packages that are missing.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so make sure that you have the likes of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Some packages are missing, and there is no sudo. As root, run:" >&2
      echo "  apt-get update && apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

install_test_tools() {
  install_packages "${test_packages[@]}"
  # Node may have come from elsewhere, and then Debian's npm would clash with it.
  command -v npm >/dev/null || install_packages nodejs npm ca-certificates
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/.installed
  fi
}

# One compiler for each core, or for each 1.5 GB of memory if that is fewer.
compile_jobs() {
  awk -v cores="$(nproc)" '/^MemTotal/ { n = int($2 / 1500000); print (n < 1 ? 1 : n < cores ? n : cores) }' /proc/meminfo
}

# build FOLDER TARGET [CMAKE FLAGS]
build() {
  local folder=$1 target=$2
  shift 2
  install_packages "${build_packages[@]}" ccache
  cmake -S . -B "$folder" -G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER=ccache --log-level=WARNING "$@"
  CCACHE_BASEDIR=$PWD cmake --build "$folder" --target "$target" --parallel "$(compile_jobs)"
}

node_tests() {
  node --test --test-reporter=spec "$@"
}
