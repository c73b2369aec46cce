# shellcheck shell=bash
# Functions for the scripts in commands.toml.

# Waits until the file $1 exists, and fails if the process $2 ends first.
await_file() {
  until [[ -e $1 ]]; do
    kill -0 "$2" || return
    sleep 0.02
  done
}

# Runs a command that never ends until it has written the file $1.
until_written() {
  "${@:2}" &
  await_file "$1" $!
  kill $!
}

# Prints the exit status of a command, whose own output goes to standard error.
status_of() {
  if "$@" >&2; then echo 0; else echo $?; fi
}

is_smaller() {
  (($(stat --format %s "$1") < $(stat --format %s "$2")))
}
