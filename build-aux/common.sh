# shellcheck shell=bash
# What the scripts here and .ci/run share. All that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${NQUEENS_BUILD_DIR:-$root/build}

# Prints the Debian packages in the named sections of packages.txt.
packages_for() {
  local section
  for section in "$@"; do
    sed -n "s/^$section: //p" "$root/build-aux/packages.txt"
  done | tr ' ' '\n'
}

oldest_gtk=4.8
oldest_adwaita=1.2

has_toolkit() {
  pkg-config --exists "gtk4 >= $oldest_gtk" "libadwaita-1 >= $oldest_adwaita"
} >/dev/null 2>&1

can_build() {
  command -v cc && command -v meson && command -v ninja && command -v msgfmt && has_toolkit &&
    pkg-config --exists json-glib-1.0 && cc -E -include gif_lib.h -x c /dev/null
} >/dev/null 2>&1

# check_offer NAME PACKAGE OLDEST fails if apt offers only an older version, but not if it knows none.
check_offer() {
  local version
  version=$(LC_ALL=C apt-cache policy "$2" 2>/dev/null |
    sed -nE 's/^ *Candidate: ([0-9]+:)?([0-9][0-9.]*).*/\2/p')
  if [ -n "$version" ] && dpkg --compare-versions "$version" lt "$3"; then
    echo "N-Queens needs $1 $3 or later, but this system offers $version. Nothing was installed."
    echo "Use a newer system, such as Debian 12 or Ubuntu 24.04, or see Flatpak in docs/install.md."
    return 1
  fi >&2
}

# A toolkit that is new enough may have come from elsewhere than apt.
check_toolkit() {
  has_toolkit || {
    check_offer GTK libgtk-4-dev "$oldest_gtk" &&
      check_offer libadwaita libadwaita-1-dev "$oldest_adwaita"
  }
}

# Installs what is missing of the named sections.
install_packages() {
  local package missing=() sudo=()

  if ! command -v apt-get >/dev/null; then
    if ! can_build || [ "$*" != build ]; then
      echo "This system has no apt. Install its equivalents of these Debian packages:"
      packages_for "$@" | paste -sd ' '
      has_toolkit || echo "GTK must be $oldest_gtk or later, and libadwaita $oldest_adwaita or later."
    fi >&2
    can_build
    return
  fi

  # A Flatpak brings its own toolkit.
  [ "$1" = flatpak ] || check_toolkit || return
  for package in $(packages_for "$@"); do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing: ${missing[*]}" >&2
  if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "That needs sudo, which is missing. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    sudo=(sudo)
  fi
  # One unreachable source need not keep the packages from the others.
  "${sudo[@]}" apt-get update -qq </dev/null >&2 || true
  # On a fresh system, apt has only now learnt what is on offer.
  [ "$1" = flatpak ] || check_toolkit || return
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || {
    echo "$output" >&2
    return 1
  }
}

# Builds the named Ninja targets. Two callers at once take turns.
build_targets() {
  mkdir -p "$build"
  (
    flock 9
    if [ ! -e "$build/build.ninja" ]; then
      echo "Building N-Queens in $build" >&2
      quietly meson setup "$build" "$root" || exit
    fi
    quietly ninja -C "$build" "$@"
  ) 9>"$build/.lock"
}
