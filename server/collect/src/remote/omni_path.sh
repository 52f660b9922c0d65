# Omni-Path adapters. udev renames them, as in `opap59s0`, so they are known by their driver.

omni_path() {
    dump=
    if have hfi1stats && root_section hfi1stats -n 1; then
        dump=$out
    fi
    has_omni_path=
    for device in "$sysfs"/*; do
        identify "$device"
        case $driver in
        hfi[12])
            has_omni_path=yes
            listing print_omni_path_device "$device"
            ;;
        esac
    done
    [ -z "$has_omni_path" ] || need opainfo
    have opainfo && root_section opainfo || return
    # OPA100 has its link's error counts in the dump. CN5000 has them only here.
    case $dump in
    *DcGoodLTP*) ;;
    *) root_section opainfo -o stats ;;
    esac
}

print_omni_path_device() {
    print_adapters "$1"
    print_unit "$1"
    print_links "$1"/ports/*
    case $dump in
    *Unit[0-9]*) ;;
    *) print_counters hw_counters "$1" "$1"/ports/* ;;
    esac
}

# hfi1stats knows a renamed device only by its unit's number. No file of the device gives that, but
# the driver names its interrupts `hfi1_0`, `hfi1_0 sdma3` and so on.
print_unit() {
    case ${1##*/} in
    hfi[12]_*) return ;;
    esac
    for interrupt in "$1"/device/msi_irqs/*; do
        value_of "$sys/kernel/irq/${interrupt##*/}/actions"
        case $value in
        hfi[12]_[0-9]*)
            printf '%s/unit:%s\n' "$1" "${value%% *}"
            return
            ;;
        esac
    done
}
