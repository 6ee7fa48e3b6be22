# shellcheck shell=bash
# Installers for the checks. Each does nothing where its tools are already there.

need_apt() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  apt-get -o DPkg::Lock::Timeout=600 update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 install -y -qq --no-install-recommends "$@" >&2
}

# need_conda NAME SPEC...: prints the path of an environment with these conda-forge packages.
need_conda() {
  local home=${XDG_CACHE_HOME:-$HOME/.cache}/astar-ci/$1 spec action=install
  shift
  [[ -d $home/conda-meta ]] || action=create
  for spec; do
    if ! compgen -G "$home/conda-meta/${spec%%=*}-[0-9]*.json" >/dev/null; then
      micromamba "$action" -q -y -p "$home" -c conda-forge "$@" >&2 || return
      break
    fi
  done
  echo "$home"
}
