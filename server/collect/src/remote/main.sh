# The tasks, and the limits on their time.

# `sample last` also reads the kernel's log, which covers the earlier sample's time too.
sample() {
    cutoff=$(($(date +%s) + allowance))
    uptime=
    [ -r /proc/uptime ] && read -r uptime _ </proc/uptime
    say "sample $uptime"
    date +%s
    omni_path
    connectx
    [ -z "$pcc_device" ] || root_section "$pcc_script" query "$pcc_device"

    # The host must not fail for the sake of what follows, and no part may take all of the time.
    # Counters come first, to be as near as they can to the time of the sample.
    if [ -n "$virtual_ports" ]; then
        within 70 read_virtual_ports ||
            say "incomplete not every virtual function was read in time; raise the timeout"
    fi
    if [ -n "$is_quick" ]; then
        say "skipped kernel messages and mlxlink: the collection was a quick one"
        return
    fi
    if [ "$1" = last ]; then
        within 40 read_kernel_log || say "skipped kernel messages: out of time; raise the timeout"
    fi
    if [ -n "$cabled_devices" ]; then
        within 100 read_cables || say "skipped mlxlink: out of time; raise the timeout"
    fi
}

# Ends everything that this script started, at the deadline or once nobody is listening.
watchdog() {
    trap '' PIPE TERM
    while [ "$deadline" -gt 0 ] && sleep 1 2>&- && echo >&2; do
        deadline=$((deadline - 1))
    done
    kill -TERM 0
    sleep 1 2>&-
    kill -KILL 0
}

counters() {
    say host
    hostname 2>/dev/null || uname -n
    say "sysfs $sysfs"
    [ -z "$wants_fabric" ] || attachment
    [ -z "$arm" ] || root_section "$pcc_script" set "$pcc_device"
    if [ -n "$interval" ]; then
        sample first
        sleep "$interval"
    fi
    sample last
}

mst_devices() {
    say sample
    root_section mst status -v
}

main() {
    PATH=$PATH:/usr/sbin:/sbin:/opt/mellanox/doca/tools
    sysfs=${HFILENS_SYSFS:-/sys/class/infiniband}
    sysfs=${sysfs%/}
    net=${sysfs%/*}/net
    sys=${sysfs%/*}/..
    has_left_a_command=
    export LC_ALL=C
    watchdog >/dev/null &
    watchdog=$!
    say begin
    "$task"
    say end
    kill -KILL "$watchdog"
    if [ -n "$has_left_a_command" ]; then
        trap '' TERM
        kill -TERM 0
    fi
}

# The shell reads this script from its input, which the tools must not take.
main </dev/null
exit 0
