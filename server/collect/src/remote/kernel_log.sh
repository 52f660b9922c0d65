# The drivers' kernel messages.

read_kernel_log() {
    if need dmesg; then
        titled dmesg driver_messages dmesg ||
            { [ -n "$sudo" ] && titled dmesg driver_messages as_root dmesg; }
        # Every driver says this as it loads, so nothing has yet been pushed out of the buffer.
        case $out in
        *'firmware version'*) return ;;
        esac
    fi
    # Members of `adm`, `wheel` and `systemd-journal` may read this where dmesg needs root.
    set -- journalctl -k -b -o short-monotonic
    have journalctl && titled "$*" driver_messages "$@"
}

# Filters a command's output. With no message of a driver, it prints why and fails.
#
# Messages of one device that differ only in their numbers are of one kind. It keeps the last 100 of
# each kind, so that a storm of one cannot push out the others, and of those the last 1,000. Beyond
# that it keeps the last of each kind that says what the adapter or its link is.
driver_messages() {
    "$@" 2>&1 | awk -v marker="$marker" -v pci="$sys/bus/pci/devices" '
        function is_virtual(address,    file, ignored) {
            if (!(address in virtual)) {
                file = pci "/" address "/physfn/uevent"
                virtual[address] = (getline ignored < file) > 0
                close(file)
            }
            return virtual[address]
        }

        !match($0, /(hfi[12]|mlx5_core) [0-9a-f]+:[0-9a-f]+:[0-9a-f]+\.[0-7]/) {
            if ($0 ~ /^\[/) is_readable = 1
            else if (error == "") error = $0
            next
        }

        {
            is_readable = 1
            device = substr($0, RSTART, RLENGTH)
            kind = substr($0, RSTART + RLENGTH)
            # Hundreds of virtual functions would each repeat the lines of the boot.
            if (is_virtual(substr(device, index(device, " ") + 1))) next
            # CN5000 starts the messages of a port with `hfi1_0.1`.
            if (match(kind, /^: hfi[12]_[0-9]+\.[0-9]/)) device = device substr(kind, 1, RLENGTH)
            gsub(/(0x)?[0-9a-f]*[0-9][0-9a-f]*/, "N", kind)
            kind = device kind

            lines[++total] = substr($0, 1, 400)
            place = kind SUBSEP (seen[kind]++ % 100)
            if (place in places) delete lines[places[place]]
            places[place] = total
            if (kind ~ /Neighbor Guid|PCIe|firmware version|active lanes/ &&
                (kind in lasting || lasting_kinds++ < 200)) lasting[kind] = total
        }

        END {
            if (!total) {
                print (is_readable || error == "" ? "it has no message of an adapter" : error)
                exit 1
            }
            for (kind in lasting) is_kept[lasting[kind]] = 1
            for (n = total; n > 0 && recent < 1000; n--)
                if (n in lines) { is_kept[n] = 1; recent++ }
            for (n = 1; n <= total; n++)
                if (n in is_kept) { print lines[n]; kept++ }
            if (kept < total)
                printf "\n%s skipped kernel messages: %d older ones\n", marker, total - kept
        }'
}
