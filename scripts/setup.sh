# shellcheck shell=bash
# What ./run and CI share. Source it from the top of the checkout.

read -r -d '' -a build_packages < <(grep -v '^#' scripts/build-packages.txt) || true
test_packages=(dpkg-dev file fonts-dejavu-core fonts-urw-base35 libfaketime libgmock-dev libgtest-dev
  openssl python3-aiosmtpd sqlite3)
test_servers=(dovecot-imapd dovecot-lmtpd nginx-light)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Every name that an installed package has or provides, one a line.
installed_names() {
  dpkg-query -W -f '${db:Status-Status} ${Package},${Provides}\n' |
    sed -n 's/^installed //p' | tr , '\n' | awk 'NF { print $1 }'
}

# Installs those of the named Debian packages that are missing. For 'a|b' either will do, and apt
# takes the first that this release has.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so make sure that you have the likes of: $*" >&2
    return
  fi
  local package installed missing=()
  installed=$(installed_names)
  for package in "$@"; do
    grep -qFx "${package//|/$'\n'}" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    echo "Some packages are missing, and there is no sudo. As root, run:" >&2
    echo "  apt-get update && apt-get satisfy --no-install-recommends ${missing[*]@Q}" >&2
    return 1
  fi
  echo "Installing ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get satisfy -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# The tests start these themselves, on loopback. Debian would also run each as a service, open to the
# network, so those that we install are turned off again.
install_test_servers() {
  local service fresh=()
  for service in dovecot nginx; do
    [[ -x "/usr/sbin/$service" ]] || fresh+=("$service")
  done
  install_packages "${test_servers[@]}"
  if ((${#fresh[@]} > 0)) && [[ -d /run/systemd/system ]]; then
    as_root systemctl disable --now "${fresh[@]}"
  fi
}

# Installs what a folder's lock file names, unless that is what it has.
install_node_packages() {
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
  (cd "$1" && npm ci --ignore-scripts --no-audit --no-fund >&2 && cp package-lock.json node_modules/.installed)
}

install_test_tools() {
  install_test_servers
  install_packages "${test_packages[@]}"
  # The first is the lightest. Ubuntu has only the last, which is a snap.
  command -v chromium >/dev/null ||
    install_packages 'chromium-headless-shell|chromium|chromium-browser'
  # Node may have come from elsewhere, and then Debian's npm would clash with it.
  command -v npm >/dev/null || install_packages nodejs npm ca-certificates
  install_node_packages .
}

# One compiler for each core, or for each 1.5 GB of memory if that is fewer.
compile_jobs() {
  awk -v cores="$(nproc)" '/^MemTotal/ { n = int($2 / 1500000); print (n < 1 ? 1 : n < cores ? n : cores) }' /proc/meminfo
}

# configure FOLDER [CMAKE FLAGS]
configure() {
  install_packages "${build_packages[@]}" ccache
  cmake -S . -B "$1" -G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER=ccache --log-level=WARNING "${@:2}"
}

# build FOLDER TARGET [CMAKE FLAGS]
build() {
  configure "$1" "${@:3}"
  CCACHE_BASEDIR=$PWD cmake --build "$1" --target "$2" --parallel "$(compile_jobs)"
}

# Runs the C++ tests of a build folder, shared out among the cores.
unit_tests() {
  seq 0 $(($(nproc) - 1)) | GTEST_TOTAL_SHARDS=$(nproc) xargs -P0 -I{} \
    env GTEST_SHARD_INDEX={} "$1/unit-tests" --gtest_brief=1
}

# Some files spend a minute or more just waiting for a clock.
node_tests() {
  node --test --test-concurrency=$(($(nproc) + 2)) --test-reporter=spec "$@"
}
