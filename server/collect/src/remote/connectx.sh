# ConnectX and BlueField adapters. Physical ports are read at once. Virtual ones, of which there may
# be hundreds, and mlxlink, which is slow, are left for the time that remains.

connectx() {
    # Lists with spaces between their items, which no device's name has.
    virtual_ports='' asked_interfaces='' cabled_addresses='' cabled_devices=''
    for device in "$sysfs"/*; do
        identify "$device"
        case $driver in
        mlx5_core) [ -e "$device/device/physfn" ] || physical_function "$device" ;;
        mlx5_core.sf) ;;
        *) continue ;;
        esac
        for port in "$device"/ports/*; do
            is_physical "$port" || virtual_ports="$virtual_ports ${port#"$sysfs"/}"
        done
    done
}

# Virtual functions and subfunctions have no cable of their own. In switchdev mode the physical
# function also has a port for each of them, after its own one or two.
is_physical() {
    [ ! -e "${1%/ports/*}/device/physfn" ] && [ ! -e "${1%/ports/*}/device/sfnum" ] &&
        { [ "${1##*/}" = 1 ] || [ "${1##*/}" = 2 ]; }
}

physical_function() {
    add_cable "${1##*/}" "$address"
    for port in "$1"/ports/*; do
        is_physical "$port" || continue
        listing print_connectx_ports "$port"
        value_of "$port/link_layer"
        if [ "$value" = Ethernet ]; then
            ethernet_port "$port"
        else
            infiniband_port "$port"
        fi
    done
}

print_connectx_ports() {
    print_adapters_of "$@"
    print_links "$@"
    print_counters 'counters hw_counters' "$@"
}

# What is the adapter's own is printed once, with its first port.
print_adapters_of() {
    for port; do
        shift
        [ "${port##*/}" = 1 ] && set -- "$@" "${port%/ports/*}"
    done
    print_adapters "$@"
    print_counters hw_counters "$@"
}

# perfquery asks the port over the fabric, so it fails, or waits in vain, unless the port is active.
infiniband_port() {
    adapter=${1%/ports/*}
    value_of "$1/state"
    set -- perfquery -x -C "${adapter##*/}" -P "${1##*/}"
    case $value in
    *DOWN | *INIT | *ARMED) say "skipped $*: the port is not active" ;;
    *) need perfquery && root_section "$@" ;;
    esac
}

ethernet_port() {
    value_of "$1/gid_attrs/ndevs/0"
    named=$value
    interface=${named:-$(own_interface "$1")}
    [ -n "$interface" ] || return

    # A bond has no counters of its own, and one device such as mlx5_bond_0 may stand for all of its
    # members. The driver names either the bond or one member.
    if value_of "$net/$interface/bonding/slaves" || value_of "$net/$interface/master/bonding/slaves"; then
        for member in $value; do
            interface_port "$member"
        done
    elif [ -n "$named" ]; then
        statistics "$interface"
    else
        interface_port "$interface"
    fi
}

# With RoCE off, or as a bond's standby, a port names no interface. In switchdev mode its function
# also has an interface for each virtual function, with a port name such as `pf0vf3` or `c1pf0`.
own_interface() {
    [ "${1##*/}" = 1 ] || return
    for candidate in "${1%/ports/*}"/device/net/*; do
        value_of "$candidate/phys_port_name"
        case $value in
        *pf[0-9]*) ;;
        *) [ -d "$candidate" ] && echo "${candidate##*/}" && return ;;
        esac
    done
}

# An interface that no RDMA port stands for alone, so its state and its address come with it.
interface_port() {
    identify "$net/$1"
    [ "$driver" = mlx5_core ] || return
    has_item "$asked_interfaces" "$1" && return
    [ -e "$net/$1/device/physfn" ] || add_cable "" "$address"
    listing print_interface "$net/$1"
    statistics "$1"
}

print_interface() {
    print_pci_identity "$1"
    print_facts 'operstate speed' "$1"
}

# ethtool needs no root, so a sudo rule need not name it.
statistics() {
    has_item "$asked_interfaces" "$1" && return
    asked_interfaces="$asked_interfaces $1"
    need ethtool && section ethtool -S "$1"
}

has_item() {
    case " $1 " in
    *" $2 "*) return 0 ;;
    *) return 1 ;;
    esac
}

# `add_cable NAME ADDRESS`. mlxlink takes a PCI address, or a name of the form `mlx5_N`.
add_cable() {
    if [ -n "$2" ]; then
        has_item "$cabled_addresses" "$2" && return
        cabled_addresses="$cabled_addresses $2"
    fi
    case $1 in
    mlx5_[0-9]*) cabled_devices="$cabled_devices $1" ;;
    *) cabled_devices="$cabled_devices${2:+ $2}" ;;
    esac
}

# In batches: starting grep costs more than reading one port, and only a whole section is kept.
read_virtual_ports() {
    set --
    for name in $virtual_ports; do
        set -- "$@" "$sysfs/$name"
        if [ $# = 20 ]; then
            listing print_connectx_ports "$@"
            set --
        fi
    done
    listing print_connectx_ports "$@"
}

# -m shows the module and -c the counters. Other flags of this tool change the link or clear them.
read_cables() {
    tool=mlxlink
    if ! have mlxlink && have mstlink; then
        tool=mstlink
    fi
    need "$tool" || return
    for device in $cabled_devices; do
        root_section "$tool" -d "$device" -m -c
    done
}
