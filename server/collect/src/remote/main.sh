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

# Ends everything that this script started, at the deadline or once nobody is listening. A watch
# has no deadline.
watchdog() {
    trap '' PIPE TERM
    while [ "$deadline" -gt 0 ] && sleep 1 2>&- && echo >&2; do
        [ "$task" = watch_counters ] || deadline=$((deadline - 1))
    done
    end_everything
}

end_everything() {
    trap '' TERM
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

# One whole reply for each line that the client sends. The client keeps the time, so the period does
# not drift, and replies cannot pile up. A sample is taken in the background, so that this shell sees
# the client go even while a tool hangs: an ssh that outlives its parent passes on only that.
watch_counters() {
    sampler=
    while read -r _ <&3; do
        [ -z "$sampler" ] || wait "$sampler"
        {
            say begin
            counters
            say end
        } 3<&- &
        sampler=$!
    done
    end_everything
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

# The shell reads this script from its input, which the tools must not take. The braces make it
# read to the end first, so that all that is left on descriptor 3 is a watch's requests.
{
    main 3<&0 </dev/null
    exit 0
}
