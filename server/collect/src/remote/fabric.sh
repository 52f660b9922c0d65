# The whole fabric, as one of this host's ports sees it.

# Says which sweeps this host could make. attachment.rs reads it.
attachment() {
    for program in ibnetdiscover iblinkinfo ibqueryerrors gzip base64; do
        have "$program" || say "fabric lacks infiniband $program"
    done
    for program in opareport gzip base64; do
        have "$program" || say "fabric lacks omni_path $program"
    done
    for device in "$sysfs"/*; do
        [ -d "$device" ] || continue
        say "fabric device"
        identify "$device"
        case $driver in
        hfi[12]) kind=omni_path ;;
        *) kind=infiniband ;;
        esac
        for port in "$device"/ports/*; do
            is_on_a_fabric "$port" || continue
            value_of "$port/gids/0"
            say "fabric port $kind ${device##*/} ${port##*/} ${value:-unknown}"
        done
    done
}

is_on_a_fabric() {
    is_physical "$1" || return
    value_of "$1/link_layer"
    [ "$value" != Ethernet ] || return
    # A link that no manager has set up stays at INIT. Its sweep fails, and says why.
    value_of "$1/state"
    case $value in
    *ACTIVE | *ARMED | *INIT) return 0 ;;
    *) return 1 ;;
    esac
}

sweep() {
    say host
    hostname 2>/dev/null || uname -n
    if [ -n "$interval" ]; then
        sweep_once
        sleep "$interval"
    fi
    sweep_once
}

# Other flags of these tools clear counters for the whole fabric: ibqueryerrors's -k and -K, and
# opareport's -C, -a and -i. `$port_flags` only chooses the port.
sweep_once() {
    say sample
    date +%s
    if [ "$fabric_kind" = omni_path ]; then
        packed_section opareport -o snapshot -s -q $port_flags
        return
    fi
    packed_section ibnetdiscover $port_flags
    packed_section iblinkinfo -l $port_flags
    # The site's own thresholds would hide every count below them.
    packed_section ibqueryerrors --threshold-file /dev/null $port_flags
    packed_section ibqueryerrors --counters --threshold-file /dev/null $port_flags
}

# A section whose output may be hundreds of megabytes. It is compressed as it comes, into lines that
# clush can carry, and the command's standard error and status follow it.
packed_section() {
    say "run $*"
    {
        errors=$({ with_status as_root "$@" 3>&- | gzip | base64 >&3; } 2>&1)
    } 3>&1
    say errors
    printf '%s\n' "$errors"
}

with_status() {
    "$@"
    say "status $?" >&2
}
