#!/usr/bin/env bash
# Runs clew's checks, and first gets the tools that they need.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
	cat <<'END'
Usage: ./test.sh [STAGE...]              these stages, or all of them
       ./test.sh live GO-TEST-ARGS...    some live tests: live ./kernel -run Interrupt

  tidy       go.mod and go.sum are tidy
  generated  generated code is current
  go         golangci-lint
  shell      shellcheck
  js         eslint, and tsc on the viewer's source
  python     ruff, and mypy on what is not a test
  cross      builds for darwin/arm64 and linux/arm64
  race       the tests that need only Go, with -race
  live       an install into a temporary prefix, then every test, with Jupyter
             and Chromium; a test that skips fails the stage

Tools go into .cache/tools. Optional settings:

  CLEW_TEST_JUPYTER  the bin folder of your own environment with .ci/tools.txt in it
  CLEW_TEST_BROWSER  Chromium's name or path
  CLEW_TEST_PREFIX   install here and keep it, which makes the next run quicker
  CLEW_TEST_SHOTS    keep the browser's screenshots in this folder
END
}

all_stages=(tidy generated go shell js python cross race live)
export CONDA_PKGS_DIRS=${CONDA_PKGS_DIRS:-$PWD/.cache/conda} # the tests make environments too
gotestsum=gotest.tools/gotestsum@v1.13.0

fail() {
	echo "test.sh: $*" >&2
	exit 1
}

first_program() {
	local name
	for name; do
		command -v "$name" && return
	done
	return 1
}

# sources PATTERN lists the project's own files, with or without git.
sources() {
	find . \( -name .git -o -name .cache -o -name node_modules \) -prune -o -type f -name "$1" -print | sort
}

# The need_ functions do nothing when what they get is there.

need_tools() {
	local tools=$PWD/.cache/tools conda
	if [ -z "${CLEW_TEST_JUPYTER-}" ] && ! cmp -s .ci/tools.txt "$tools/tools.txt"; then
		conda=$(first_program micromamba mamba conda "${MAMBA_EXE-}" "${CONDA_EXE-}") ||
			fail "install micromamba, mamba or conda (https://conda-forge.org/download/), to get Jupyter and the linters"
		echo "Getting Jupyter and the linters with $conda"
		rm -rf "$tools"
		"$conda" create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge --file .ci/tools.txt
		echo '{}' >"$tools/package.json" # or node takes Jupyter's scripts for modules, like ours
		cp .ci/tools.txt "$tools/tools.txt"
	fi
	export CLEW_TEST_JUPYTER=${CLEW_TEST_JUPYTER:-$tools/bin}
	PATH=$CLEW_TEST_JUPYTER:$PATH
}

need_node_modules() {
	need_tools
	if ! cmp -s package-lock.json node_modules/.clew-lock.json; then
		npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier
		cp package-lock.json node_modules/.clew-lock.json
	fi
}

# need_from_system PROGRAM PACKAGE... installs Debian's packages, which only root may do.
need_from_system() {
	local program=$1
	shift
	if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
		fail "install $program; on Debian: sudo apt-get install $*"
	fi
	echo "Getting $program with apt-get"
	apt-get -qq update
	DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >/dev/null
}

need_c_compiler() {
	command -v "$(go env CC)" >/dev/null || need_from_system "a C compiler" gcc libc6-dev
}

need_browser() {
	local browsers=("${CLEW_TEST_BROWSER-}" chromium chromium-browser google-chrome
		/Applications/{"Google Chrome.app/Contents/MacOS/Google Chrome",Chromium.app/Contents/MacOS/Chromium})
	first_program "${browsers[@]}" >/dev/null || need_from_system Chromium chromium chromium-sandbox fonts-dejavu-core fonts-liberation
	CLEW_TEST_BROWSER=$(first_program "${browsers[@]}")
	export CLEW_TEST_BROWSER
}

stage_tidy() {
	go mod tidy -diff
}

stage_generated() {
	sums() { { sources '*.s' && sources '*.go'; } | xargs cksum; }
	local before
	before=$(sums)
	go generate ./...
	diff <(echo "$before") <(sums) || fail "go generate has changed these files: commit them"
}

stage_go() {
	need_tools
	golangci-lint run --timeout 20m ./...
}

stage_shell() {
	need_tools
	sources '*.sh' | xargs shellcheck .ci/run
}

stage_js() {
	need_node_modules
	node_modules/.bin/eslint --max-warnings 0 .
	node_modules/.bin/tsc
}

stage_python() {
	need_tools
	ruff check
	ruff format --diff
	sources '*.py' | grep -v -e /testdata/ -e '_test\.py$' |
		xargs mypy --strict --follow-untyped-imports --allow-untyped-calls --implicit-reexport --explicit-package-bases --cache-dir .cache/mypy
}

stage_cross() {
	local os
	for os in darwin linux; do
		GOOS=$os GOARCH=arm64 CGO_ENABLED=0 go build ./...
	done
}

stage_race() {
	need_c_compiler
	unset "${!CLEW_TEST_@}" CLEW_TEST_ALL
	CGO_ENABLED=1 go test -race -timeout 20m ./...
}

stage_live() {
	need_c_compiler
	need_node_modules
	need_browser
	export CLEW_TEST_ALL=yes CLEW_TEST_PREFIX=${CLEW_TEST_PREFIX:-$work/a prefix}
	./install.sh --prefix "$CLEW_TEST_PREFIX"
	# One package at a time, since each starts servers, compilers and browsers of its own.
	go run $gotestsum --format pkgname --format-icons text --format-hide-empty-pkg --jsonfile "$work/tests.json" -- \
		-count=1 -p 1 -timeout 40m "${live_args[@]}"
	if grep '"Action":"skip".*"Test":' "$work/tests.json"; then
		fail "no test may skip here"
	fi
}

stages=("$@") live_args=(./...)
case $* in
'') stages=("${all_stages[@]}") ;;
-h | --help) usage && exit ;;
'live '[-.]*) stages=(live) live_args=("${@:2}") ;;
esac
for stage in "${stages[@]}"; do
	declare -F "stage_$stage" >/dev/null || { echo "test.sh: there is no stage '$stage'; see ./test.sh --help" >&2 && exit 2; }
done
command -v go >/dev/null || fail "install Go $(sed -n 's/^go //p' go.mod) or later from https://go.dev/dl/"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT TERM

failed=''
for stage in "${stages[@]}"; do
	echo "=== $stage"
	started=$SECONDS
	# A subshell that is tested by if or || would ignore set -e.
	set +e
	(
		set -e
		"stage_$stage"
	)
	status=$?
	set -e
	[ $status = 0 ] && verdict=ok || verdict=FAILED failed="$failed $stage"
	echo "=== $stage: $verdict, $((SECONDS - started)) s"
done
[ -z "$failed" ] || fail "these stages failed:$failed"
echo "All passed, in $SECONDS s."
