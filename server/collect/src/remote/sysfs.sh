# Reads sysfs, which needs no root. A host can have hundreds of devices, so only the functions that
# print start a program, and those take many folders at once.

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

# `grep_in FLAGS PATTERN NAMES FOLDERS` searches those of the names that each folder has. The
# parentheses keep its variables to itself.
grep_in() (
    flags=$1 pattern=$2 names=$3
    shift 3
    newline='
'
    paths=
    for folder; do
        for name in $names; do
            [ -e "$folder/$name" ] && paths=$paths$folder/$name$newline
        done
    done
    IFS=$newline
    set -f
    [ -z "$paths" ] || exec grep "$flags" "$pattern" $paths
)

# `print_facts NAMES FOLDERS`. Drivers have files that they do not answer, so errors are left out.
print_facts() {
    grep_in -sH . "$@"
}

# `print_counters NAMES FOLDERS`. A counter that cannot be read shows as grep's error, which the
# reader understands.
print_counters() {
    grep_in -rH . "$@"
}

# Only a virtual function has `physfn`.
print_pci_identity() {
    grep_in -sHE '^(DRIVER|PCI_ID|PCI_SLOT_NAME)=' 'device/uevent device/physfn/uevent' "$@"
}

print_adapters() {
    print_pci_identity "$@"
    print_facts 'hca_type board_id fw_ver node_guid
        device/current_link_speed device/max_link_speed
        device/current_link_width device/max_link_width' "$@"
}

print_links() {
    print_facts 'state phys_state rate link_layer lid gids/0 gid_attrs/ndevs/0' "$@"
}
