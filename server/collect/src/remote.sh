# Runs on the node under any POSIX sh, after the settings that script.rs puts above it.
# It installs nothing and clears nothing. Only arming PCC, when asked for, writes to a device.

say() {
    printf '\n%s %s\n' "$marker" "$*"
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# A section is a command, its output and its exit status. `$out` keeps the output.
section() {
    out=$($sudo "$@" 2>&1)
    status=$?
    say "run $*"
    printf '%s\n' "$out"
    say "status $status"
    return $status
}

# sysfs needs no root. A file that cannot be read shows as grep's error, which the reader understands.
list() {
    for path; do
        shift
        [ -e "$path" ] && set -- "$@" "$path"
    done
    [ $# -gt 0 ] || return
    say "run grep"
    grep -rH . "$@" 2>&1
    say "status 0"
}

list_device() {
    list "$@" "$device"/hw_counters "$device"/ports/*/hw_counters "$device"/ports/*/state "$device"/ports/*/phys_state \
        "$device"/ports/*/rate "$device"/ports/*/link_layer
}

omni_path() {
    out=
    have hfi1stats && { section hfi1stats -n 1 || out=; }
    dump=$out
    case $dump in
    *Unit[0-9]*) ;;
    *) for device in "$sysfs"/hfi[12]_*; do list_device; done ;;
    esac
    have opainfo && section opainfo || return
    # OPA100 has its link's error counts in the dump. CN5000 has them only here.
    case $dump in
    *DcGoodLTP*) ;;
    *) section opainfo -o stats ;;
    esac
}

connectx() {
    for device in "$sysfs"/*; do
        case ${device##*/} in
        mlx5*) ;;
        *) [ "$device/device/driver" -ef /sys/bus/pci/drivers/mlx5_core ] || continue ;;
        esac
        list_device "$device"/ports/*/counters "$device"/ports/*/gid_attrs/ndevs/0
        for port in "$device"/ports/*; do
            if [ "$(cat "$port/link_layer" 2>/dev/null)" != Ethernet ]; then
                have perfquery && section perfquery -x -C "${device##*/}" -P "${port##*/}"
            elif have ethtool && interface=$(cat "$port/gid_attrs/ndevs/0" 2>/dev/null); then
                # It needs no root, so a sudo rule need not name it.
                (sudo= && section ethtool -S "$interface")
            fi
        done
    done
}

sample() {
    uptime=
    [ -r /proc/uptime ] && read -r uptime _ </proc/uptime
    say "sample $uptime"
    date +%s
    omni_path
    connectx
    [ -z "$pcc_device" ] || section "$pcc_script" query "$pcc_device"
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
    [ -z "$arm" ] || section "$pcc_script" set "$pcc_device"
    sample
    if [ -n "$interval" ]; then
        sleep "$interval"
        sample
    fi
}

mst_devices() {
    say sample
    section mst status -v
}

main() {
    PATH=$PATH:/usr/sbin:/sbin:/opt/mellanox/doca/tools
    sysfs=${HFILENS_SYSFS:-/sys/class/infiniband}
    export LC_ALL=C
    watchdog >/dev/null &
    say begin
    "$task"
    say end
    kill -KILL $!
}

# The shell reads this script from its input, which the tools must not take.
main </dev/null
exit 0
