# Reads sysfs, which needs no root. A host can have hundreds of devices, so only the functions that
# print start a program.

# Sets `$value` to a file's first line, or to nothing.
value_of() {
    value=
    { read -r value <"$1"; } 2>/dev/null
    [ -n "$value" ]
}

# Sets `$driver` and `$address` for the folder of an RDMA device or a network interface.
identify() {
    driver='' address=''
    if [ -r "$1/device/uevent" ]; then
        while IFS='=' read -r key value; do
            case $key in
            DRIVER) driver=$value ;;
            PCI_SLOT_NAME) address=$value ;;
            esac
        done <"$1/device/uevent"
    fi
    [ -z "$driver" ] || return 0
    # A container may show the device without its parent.
    case ${1##*/} in
    hfi[12]_*) driver=hfi1 ;;
    mlx5*) driver=mlx5_core ;;
    esac
}

# `listing FUNCTION ARGUMENTS` is a section of `PATH:VALUE` lines.
listing() {
    titled sysfs print_listing "$@"
}

# grep fails if any one file does, and the rest are still good.
print_listing() {
    "$@"
    return 0
}

# Drivers differ in which of these files they have and answer, so errors are left out.
print_facts() {
    grep -sH . "$@"
}

# A counter that cannot be read shows as grep's error, which the reader understands.
print_counters() {
    for folder; do
        shift
        [ -d "$folder" ] && set -- "$@" "$folder"
    done
    [ $# = 0 ] || grep -rH . "$@"
}

# Only a virtual function has `physfn`.
print_pci_identity() {
    grep -sHE '^(DRIVER|PCI_ID|PCI_SLOT_NAME)=' "$1/device/uevent" "$1/device/physfn/uevent"
}

print_adapter() {
    print_pci_identity "$1"
    print_facts "$1/hca_type" "$1/board_id" "$1/fw_ver" "$1/node_guid" \
        "$1/device/current_link_speed" "$1/device/max_link_speed" \
        "$1/device/current_link_width" "$1/device/max_link_width"
}

print_link() {
    print_facts "$1/state" "$1/phys_state" "$1/rate" "$1/link_layer" "$1/lid" "$1/gids/0" \
        "$1/gid_attrs/ndevs/0"
}
