# shellcheck shell=bash
# Installers for the checks. Each does nothing where its tools are already there, and waits for others of its kind.

tools_home=${XDG_CACHE_HOME:-$HOME/.cache}/astar-ci
mkdir -p "$tools_home"

need_apt() {
  flock 8
  dpkg -s "$@" >/dev/null 2>&1 && return
  apt-get -o DPkg::Lock::Timeout=600 update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 install -y -qq --no-install-recommends "$@" >&2
} 8>"$tools_home/apt.lock"

# need_conda NAME SPEC...: prints the path of an environment with these conda-forge packages.
need_conda() {
  local home=$tools_home/$1 spec action=install
  shift
  flock 8
  [[ -d $home/conda-meta ]] || action=create
  for spec; do
    if ! compgen -G "$home/conda-meta/${spec%%=*}-[0-9]*.json" >/dev/null; then
      micromamba "$action" -q -y -p "$home" -c conda-forge "$@" >&2 || { echo "could not install $*" >&2 && return 1; }
      break
    fi
  done
  echo "$home"
} 8>"$tools_home/conda.lock"

# Puts the .NET SDK on the PATH.
need_dotnet() {
  local home
  home=$(need_conda dotnet dotnet-sdk=8)
  export PATH=$home/lib/dotnet:$PATH DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
}
