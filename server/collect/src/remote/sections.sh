# The node's script runs under any POSIX sh: the settings from script.rs, then the files of this
# folder. It installs nothing and clears nothing. Only arming PCC, when asked for, writes to a device.
#
# This file prints what reply.rs reads.

say() {
    printf '\n%s %s\n' "$marker" "$*"
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# Like `have`, and the dump's header says that the tool is missing.
need() {
    have "$1" && return
    say "skipped $1: it is not installed"
    return 1
}

# A section is a title, a command's output and its exit status. `$out` keeps the output. It is
# printed only once it is whole, so a command that `within` has left behind cannot print into a
# later section.
titled() {
    say "run $1"
    shift
    out=$("$@" 2>&1)
    status=$?
    printf '%s\n' "$out"
    say "status $status"
    return $status
}

section() {
    titled "$*" "$@"
}

root_section() {
    titled "$*" as_root "$@"
}

# sudo searches only the system's folders, whatever PATH says. A program that is there goes by its
# name, so that sudo finds the copy that its rules name. Any other needs its whole path.
as_root() {
    if [ -n "$sudo" ] && ! (PATH=/usr/sbin:/usr/bin:/sbin:/bin && have "$1"); then
        program=$(command -v "$1") || program=$1
        shift
        set -- "$program" "$@"
    fi
    $sudo "$@"
}

# `within PERCENT COMMAND` gives a command that share of the time until `$cutoff`, and fails if it
# took longer. Nothing waits for the command to end: one that runs as root or hangs in the driver
# cannot be ended.
within() {
    seconds=$((((cutoff - $(date +%s)) * $1 + 99) / 100))
    shift
    [ "$seconds" -gt 0 ] || return 1
    sleep "$seconds" >/dev/null 2>&1 &
    timer=$!
    {
        "$@"
        kill -KILL "$timer"
    } 2>/dev/null &
    job=$!
    wait "$timer" 2>/dev/null || return 0
    kill -KILL "$job" 2>/dev/null
    wait "$job" 2>/dev/null
    has_left_a_command=yes
    return 1
}
