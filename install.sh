#!/bin/sh
# Builds clew, which then installs itself: see cmd/clew/internal/install.
set -eu

usage() {
	cat <<'END'
Usage: ./install.sh [--prefix DIR] [--lab]
       ./install.sh [--prefix DIR] --uninstall

Installs the clew command, its Jupyter kernel and its JupyterLab plugin.

  --prefix DIR  install under DIR, not under ~/.local
  --lab         then open the course in JupyterLab
  --uninstall   remove what was installed; notebooks stay
END
}

fail() {
	printf 'install.sh: %s\n' "$2" >&2
	exit "$1"
}

prefix='' lab='' uninstall=''
while [ $# -gt 0 ]; do
	case $1 in
	--prefix)
		[ -n "${2-}" ] || fail 2 "--prefix needs a folder"
		prefix=$2
		shift
		;;
	--prefix=) fail 2 "--prefix needs a folder" ;;
	--prefix=*) prefix=${1#*=} ;;
	--lab) lab=yes ;;
	--uninstall) uninstall=yes ;;
	-h | --help)
		usage
		exit
		;;
	*) fail 2 "unknown argument '$1'; see ./install.sh --help" ;;
	esac
	shift
done
[ -z "$lab" ] || [ -z "$uninstall" ] || fail 2 "choose one of --lab and --uninstall"

# The shell leaves the ~ of --prefix=~/clew as it is.
case $prefix in \~ | \~/*) prefix=$HOME${prefix#\~} ;; esac
installed=${prefix:-$HOME/.local}/bin/clew

case $(uname -s) in
Linux | Darwin) ;;
*) fail 1 "clew runs on Linux and macOS; on Windows, use WSL" ;;
esac

if [ -n "$uninstall" ] && [ -L "$installed" ] && [ -x "$installed" ]; then
	exec "$installed" uninstall
fi

source=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
get_go="install Go $(sed -n 's/^go //p' "$source/go.mod") or later from https://go.dev/dl/"
command -v go >/dev/null || fail 1 "there is no go on the PATH: $get_go"

# git archive fills this in; a clone is asked.
# shellcheck disable=SC2016
version='$Format:%cs-%h$'
case $version in \$*)
	version=$([ -e "$source/.git" ] && git -C "$source" log -1 --format=%cs-%h 2>/dev/null) || version=unreleased
	;;
esac

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT TERM

# Go does not link a program again if it finds it up to date. There may be none yet.
if go version "$installed" >/dev/null 2>&1; then cp "$installed" "$work/clew"; fi

# counted TOTAL counts the packages that "go build -v" names, and passes on all else.
counted() {
	count=0
	while IFS= read -r line; do
		case $line in
		*[!A-Za-z0-9_./-]*) printf '%s\n' "$line" >&2 ;;
		*)
			count=$((count + 1))
			if [ -t 1 ]; then
				printf '      compiled %d of %d packages\033[K\r' $count "$1"
			elif [ $((count % 100)) = 0 ]; then
				echo "      compiled $count of $1 packages"
			fi
			;;
		esac
	done
	[ ! -t 1 ] || printf '\033[K'
}

# With less time spent collecting garbage, the compiler is a fifth quicker.
collector=${GOGC:-400}

echo "Building clew $version (the first time, the whole install takes two or three minutes)"
(
	# shellcheck source=cmd/clew/goflags.sh
	. "$source/cmd/clew/goflags.sh"
	export GOGC="$collector" GOWORK=off GOOS='' GOARCH='' CGO_ENABLED=0
	# A Go cell is in a module that requires clew. Built from another such module, the
	# command has its packages in common with cells, and they are compiled only once.
	cp "$source/go.mod" "$source/go.sum" "$work" && cd "$work" &&
		go mod edit -module=install -require=clew@v0.0.0 -replace="clew=$source" || exit
	# Go's own packages are compiled while the modules are downloaded. Should that fail, so will the build below.
	go build fmt 2>/dev/null &
	go list -mod=readonly -buildvcs=false -deps clew/cmd/clew >/dev/null && wait || exit
	stale=$(go list -mod=readonly -buildvcs=false -deps -f '{{if .Stale}}.{{end}}' clew/cmd/clew) || exit
	# The tools are downloaded meanwhile. Should that fail, their own build says why.
	[ -n "$uninstall" ] || go list -mod=readonly -buildvcs=false -deps tool >/dev/null 2>&1 &
	# shellcheck disable=SC2086
	set -- $stale
	{
		go build -v -mod=readonly -buildvcs=false -ldflags "-s -w -X main.version=$version" -o "$work/clew" clew/cmd/clew 2>&1 ||
			: >"$work/failed"
	} | counted $#
	wait
	[ ! -e "$work/failed" ]
) || fail 1 "clew could not be built, and nothing was changed. The first build needs the network. If Go is too old, $get_go"

if [ -n "$uninstall" ]; then
	"$work/clew" uninstall --prefix "${prefix:-$HOME/.local}"
else
	GOGC=$collector "$work/clew" install --prefix "$prefix" "$source"
fi

if [ -n "$lab" ]; then
	rm -rf "$work"
	exec "$installed" lab
fi
