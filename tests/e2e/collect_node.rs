//! What the script fetches from a node, whose sysfs is shaped as the drivers make it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hfilens_testkit::{Node, SshFleet, Sysfs, perfquery_extended, program, script};

use crate::collect::{collect, is_running};
use crate::{Run, Scratch, eventually};

const FIRST: &str = "0000:17:00.0";
const SECOND: &str = "0000:17:00.1";

/// As mlxlink prints it into a pipe, colours and all. Made up.
const MLXLINK: &str = "
Operational Info
----------------
State                           : \x1b[32mActive\x1b[0m
Physical state                  : LinkUp
Speed                           : IB-HDR
Width                           : 4x

Physical Counters and BER Info
------------------------------
Time Since Last Clear [Min]     : 600.0
Effective Physical Errors       : 0
Effective Physical BER          : 15E-255
";

/// The host `n1`.
struct Host {
    fleet: SshFleet,
    scratch: Scratch,
    folder: PathBuf,
    sys: Sysfs,
}

impl Host {
    fn start() -> Option<Self> {
        let fleet = SshFleet::start(256)?;
        let folder = fleet.add_host("n1", "");
        Some(Self { sys: Sysfs::of(&folder), scratch: Scratch::new(), fleet, folder })
    }

    /// With the device `mlx5_0`.
    fn with_connectx() -> Option<Self> {
        let host = Self::start()?;
        host.sys.add_connectx("mlx5_0", FIRST);
        Some(host)
    }

    /// With `mlx5_bond_0`, whose second member is down, and whose first GID is of `named`.
    fn with_bond(named: Option<&str>) -> Option<Self> {
        let host = Self::start()?;
        host.sys.add_roce("mlx5_bond_0", FIRST, named);
        host.sys.add_function(SECOND, "mlx5_core");
        host.sys.add_function("0000:01:00.0", "ice");
        host.sys.add_interface("eth0", FIRST);
        host.sys.add_interface("eth1", SECOND);
        host.sys.add_interface("foreign0", "0000:01:00.0");
        host.sys.add_bond("bond0", &["eth0", "eth1", "foreign0"]);
        host.sys.write("class/net/eth1/operstate", "down");
        host.add_nvidia_tools();
        Some(host)
    }

    fn add_program(&self, name: &str, body: &str) {
        script(&self.folder.join("bin").join(name), body);
    }

    /// A program that prints `output`, and whose calls are noted.
    fn add_tool(&self, name: &str, output: &str) {
        fs::write(self.folder.join(name), output).unwrap();
        self.add_program(
            name,
            &format!("echo \"{name} $*\" >>\"$NODE/calls\"; cat \"$NODE/{name}\""),
        );
    }

    fn add_nvidia_tools(&self) {
        self.add_tool("perfquery", &perfquery_extended(8_000_000, 0));
        self.add_tool(
            "ethtool",
            "NIC statistics:\n     rx_packets_phy: 9000\n     rx_crc_errors_phy: 0\n",
        );
        self.add_tool("mlxlink", MLXLINK);
    }

    /// `mlx5_1` and so on, all of `mlx5_0`.
    fn add_virtual_functions(&self, count: u32) {
        for number in 1..=count {
            let (bus, slot, function) = (0x18 + number / 256, number / 8 % 32, number % 8);
            let address = format!("0000:{bus:02x}:{slot:02x}.{function}");
            self.sys.add_virtual_function(&format!("mlx5_{number}"), &address, FIRST);
        }
    }

    fn calls(&self) -> Vec<String> {
        let calls = fs::read_to_string(self.folder.join("calls")).unwrap_or_default();
        calls.lines().map(str::to_owned).collect()
    }

    fn collect(&self, options: &str) -> Run {
        collect(&self.scratch, &self.fleet, format!("n1 {options}").trim_end())
    }

    fn dump(&self) -> String {
        self.scratch.read("dumps/n1.hfi1stats")
    }

    /// Each is a whole line of the dump. `~` stands for `/sys/class/infiniband`.
    #[track_caller]
    fn has_lines(&self, lines: &[&str]) {
        let dump = self.dump();
        for line in lines {
            let line = line.replace('~', "/sys/class/infiniband");
            assert!(dump.lines().any(|found| found == line), "no {line:?} in {dump}");
        }
    }

    /// The lines of the dump that hold these words.
    fn count(&self, words: &str) -> usize {
        self.dump().lines().filter(|line| line.contains(words)).count()
    }
}

/// A line of the kernel's log.
fn logged(second: usize, message: &str) -> String {
    format!("[{second:5}.000000] {message}\n")
}

#[test]
fn a_down_omni_path_link_shows_without_root() {
    let Some(host) = Host::start() else { return };
    let node = Node::opa100("n1", 1, 1);
    host.add_tool("hfi1stats", &node.text());
    host.add_program("opainfo", "echo 'opainfo: Permission denied'; exit 1");
    host.sys.add_omni_path("hfi1_0", FIRST, &node, 0);
    host.sys.set_port("hfi1_0", "state", "1: DOWN");
    host.sys.set_port("hfi1_0", "phys_state", "2: Polling");
    host.collect("").exits(0);
    host.has_lines(&[
        "~/hfi1_0/ports/1/phys_state:2: Polling",
        "~/hfi1_0/ports/1/rate:100 Gb/sec (4X EDR)",
        "~/hfi1_0/board_id:Made-up Omni-Path adapter",
        "~/hfi1_0/device/uevent:DRIVER=hfi1",
    ]);
    assert_eq!(host.count("hw_counters"), 0, "hfi1stats has given them");
    host.scratch.run("analyze dumps --format line").prints(" ports=1 ").prints("link down");
}

#[test]
fn a_connectx_gives_what_it_is_and_how_it_is_linked() {
    let Some(host) = Host::with_connectx() else { return };
    host.add_nvidia_tools();
    host.collect("").exits(0);
    host.has_lines(&[
        "~/mlx5_0/hca_type:MT4123",
        "~/mlx5_0/board_id:MT_0000000999",
        "~/mlx5_0/fw_ver:20.39.1002",
        "~/mlx5_0/node_guid:0002:c903:00aa:0001",
        "~/mlx5_0/device/current_link_speed:8.0 GT/s PCIe",
        "~/mlx5_0/device/max_link_speed:8.0 GT/s PCIe",
        "~/mlx5_0/device/current_link_width:16",
        "~/mlx5_0/device/max_link_width:16",
        "~/mlx5_0/device/uevent:DRIVER=mlx5_core",
        "~/mlx5_0/device/uevent:PCI_ID=15B3:101B",
        "~/mlx5_0/device/uevent:PCI_SLOT_NAME=0000:17:00.0",
        "~/mlx5_0/ports/1/state:4: ACTIVE",
        "~/mlx5_0/ports/1/phys_state:5: LinkUp",
        "~/mlx5_0/ports/1/rate:200 Gb/sec (4X HDR)",
        "~/mlx5_0/ports/1/link_layer:InfiniBand",
        "~/mlx5_0/ports/1/lid:0x1",
        "~/mlx5_0/ports/1/gids/0:fe80:0000:0000:0000:0002:c903:00aa:0001",
        "$ mlxlink -d mlx5_0 -m -c",
        "State                           : Active",
    ]);
    assert_eq!(host.count("ndevs"), 0, "an error is no interface's name");
    assert_eq!(host.calls(), ["perfquery -x -C mlx5_0 -P 1", "mlxlink -d mlx5_0 -m -c"]);
    host.scratch.run("analyze dumps --format line").exits(0).prints("n1 ok ports=1 ");
}

#[test]
fn renamed_devices_are_found_by_their_driver() {
    let Some(host) = Host::start() else { return };
    let node = Node::opa100("n1", 2, 1);
    // The units are not in the order of their addresses.
    host.sys.add_omni_path("opap59s0", "0000:3b:00.0", &node, 1);
    host.sys.add_omni_path("opap94s0", "0000:5e:00.0", &node, 0);
    host.sys.add_connectx("ibp23s0f0", FIRST);
    host.sys.add_foreign("rocep1s0", "0000:01:00.0");
    host.add_nvidia_tools();
    host.collect("").exits(0);
    host.has_lines(&["~/opap59s0/unit:hfi1_1", "~/opap94s0/unit:hfi1_0"]);
    assert_eq!(host.count("rocep1s0"), 0);
    assert_eq!(host.calls(), ["perfquery -x -C ibp23s0f0 -P 1", "mlxlink -d 0000:17:00.0 -m -c"]);
    host.scratch.run("export dumps").prints("opap59s0,1,TxPkt,").prints("opap94s0,1,TxPkt,");
    host.scratch.run("analyze dumps --format line").prints(" ports=3 ");
}

#[test]
fn a_renamed_devices_link_is_that_of_its_own_unit() {
    let Some(host) = Host::start() else { return };
    let node = Node::opa100("n1", 2, 1);
    host.add_tool("hfi1stats", &node.text());
    host.sys.add_omni_path("opap59s0", "0000:3b:00.0", &node, 1);
    host.sys.add_omni_path("opap94s0", "0000:5e:00.0", &node, 0);
    host.sys.set_port("opap59s0", "state", "1: DOWN");
    host.collect("").exits(0);
    let run = host.scratch.run("analyze dumps --format line");
    let line = run.prints(" ports=2 ").prints("hfi1_1:1 link-stability").stdout;
    assert!(!line.contains("hfi1_0:1 link-stability"), "{line}");
}

#[test]
fn a_member_that_is_down_shows_though_its_bond_is_active() {
    let Some(host) = Host::with_bond(Some("bond0")) else { return };
    host.collect("").exits(0);
    host.scratch.run("analyze dumps --format line").prints("eth1 link-stability: link down");
}

#[test]
fn a_bonds_members_are_asked_whichever_interface_the_driver_names() {
    for named in [Some("bond0"), Some("eth0"), Some("eth1"), None] {
        let Some(host) = Host::with_bond(named) else { return };
        host.collect("").exits(0);
        assert_eq!(
            host.calls(),
            [
                "ethtool -S eth0",
                "ethtool -S eth1",
                "mlxlink -d 0000:17:00.0 -m -c",
                "mlxlink -d 0000:17:00.1 -m -c"
            ],
            "{named:?}"
        );
        host.has_lines(&[
            "/sys/class/net/eth0/operstate:up",
            "/sys/class/net/eth0/speed:100000",
            "/sys/class/net/eth1/operstate:down",
            "/sys/class/net/eth1/device/uevent:PCI_SLOT_NAME=0000:17:00.1",
        ]);
    }
}

#[test]
fn each_adapter_of_a_bond_across_two_is_asked_once() {
    let Some(host) = Host::start() else { return };
    host.sys.add_roce("mlx5_0", FIRST, Some("bond0"));
    host.sys.add_roce("mlx5_1", "0000:98:00.0", None);
    host.sys.add_interface("eth0", FIRST);
    host.sys.add_interface("eth1", "0000:98:00.0");
    host.sys.add_bond("bond0", &["eth0", "eth1"]);
    host.add_nvidia_tools();
    host.collect("").exits(0);
    assert_eq!(
        host.calls(),
        [
            "ethtool -S eth0",
            "ethtool -S eth1",
            "mlxlink -d mlx5_0 -m -c",
            "mlxlink -d 0000:98:00.0 -m -c"
        ]
    );
}

#[test]
fn in_switchdev_mode_only_the_uplink_is_asked() {
    let Some(host) = Host::start() else { return };
    host.sys.add_roce("mlx5_0", FIRST, None);
    for (interface, port_name) in [("eth0", "pf0vf0"), ("eth1", "c1pf0"), ("eth2", "p0")] {
        host.sys.add_interface(interface, FIRST);
        host.sys.write(&format!("class/net/{interface}/phys_port_name"), port_name);
    }
    for port in 2..=12 {
        host.sys.write(&format!("class/infiniband/mlx5_0/ports/{port}/link_layer"), "Ethernet");
        host.sys
            .write(&format!("class/infiniband/mlx5_0/ports/{port}/hw_counters/out_of_buffer"), "0");
    }
    host.add_nvidia_tools();
    host.collect("").exits(0);
    assert_eq!(host.calls(), ["ethtool -S eth2", "mlxlink -d mlx5_0 -m -c"]);
    assert_eq!([host.count("/out_of_buffer:0"), host.count("/fw_ver:")], [11, 1]);
}

#[test]
fn a_port_that_is_not_active_gets_mlxlink_and_no_perfquery() {
    let Some(host) = Host::with_connectx() else { return };
    host.sys.add_connectx("mlx5_1", SECOND);
    host.sys.set_port("mlx5_0", "state", "1: DOWN");
    host.sys.set_port("mlx5_1", "state", "2: INIT");
    host.add_nvidia_tools();
    host.collect("").exits(0);
    assert_eq!(host.calls(), ["mlxlink -d mlx5_0 -m -c", "mlxlink -d mlx5_1 -m -c"]);
    host.has_lines(&["# skipped        : perfquery -x -C mlx5_0 -P 1: the port is not active"]);
}

#[test]
fn hundreds_of_virtual_functions_are_read_from_sysfs_alone() {
    let Some(host) = Host::with_connectx() else { return };
    host.add_virtual_functions(500);
    host.sys.add_subfunction("mlx5_501", FIRST);
    host.add_nvidia_tools();
    host.collect("").exits(0);
    assert_eq!(host.calls(), ["perfquery -x -C mlx5_0 -P 1", "mlxlink -d mlx5_0 -m -c"]);
    assert_eq!(host.count("/device/physfn/uevent:PCI_SLOT_NAME=0000:17:00.0"), 500);
    assert_eq!(host.count("/counters/port_xmit_data:"), 502);
    let export = host.scratch.run("export dumps").stdout;
    assert_eq!(export.matches(",1,port_xmit_data,8000000").count(), 502);
}

#[test]
fn virtual_functions_that_take_too_long_are_a_warning_and_cost_nothing_else() {
    let Some(host) = Host::with_connectx() else { return };
    host.add_virtual_functions(25);
    // This one is the last by name, and the first 20 are read together.
    host.add_program(
        "grep",
        "case $* in */mlx5_9/*) exec sleep 120 ;; esac; exec /bin/grep \"$@\"",
    );
    host.add_nvidia_tools();
    host.collect("--timeout 15").exits(3).says("n1: not every virtual function was read in time");
    assert_eq!(host.count("/counters/port_xmit_data:"), 21);
    assert_eq!(host.count("# skipped        : not every virtual function"), 1);
    host.has_lines(&["$ mlxlink -d mlx5_0 -m -c"]);
}

#[test]
fn tools_that_are_missing_or_need_root_are_only_noted() {
    let Some(host) = Host::with_connectx() else { return };
    let only_root = |output: &str, error: &str| {
        format!(
            "[ \"$AS_ROOT\" ] || {{ printf '{error}\\n' >&2; exit 1; }}; printf '%s' '{output}'"
        )
    };
    let boot = logged(8, "mlx5_core 0000:17:00.0: firmware version: 20.39.1002");
    host.add_program(
        "dmesg",
        &only_root(&boot, "read kernel buffer failed: Operation not permitted"),
    );
    host.collect("").exits(0);
    host.has_lines(&[
        "# skipped        : mlxlink: it is not installed",
        "# skipped        : dmesg: read kernel buffer failed: Operation not permitted (run dmesg as root)",
    ]);

    let error = "\\033[31m \\n-E- Failed to open device: \"mlx5_0\", Permission denied\\n\\033[0m ";
    host.add_program("mstlink", &only_root(MLXLINK, error));
    assert_eq!(host.collect("").exits(0).stderr, "");
    host.has_lines(&[
        "# skipped        : mstlink -d mlx5_0 -m -c: -E- Failed to open device: \"mlx5_0\", Permission denied (run it as root, on a device that `ibstat -l` lists)",
    ]);
    assert_eq!(host.scratch.run("analyze dumps").exits(0).stderr, "");

    host.fleet.add_sudo(&host.folder);
    host.collect("--sudo").exits(0);
    host.has_lines(&["$ mstlink -d mlx5_0 -m -c", "$ dmesg", boot.trim_end()]);
    assert_eq!(host.count("# skipped        : dmesg"), 0);
}

#[test]
fn tools_that_hang_are_left_behind_within_the_timeout() {
    tools_hang_under("/bin/sh");
}

/// On most clusters `sh` is bash, which waits for its jobs in its own way.
#[test]
fn tools_that_hang_are_left_behind_under_bash_too() {
    let Some(bash) = program("bash", "bash") else { return };
    tools_hang_under(bash);
}

fn tools_hang_under(shell: impl AsRef<Path>) {
    let Some(host) = Host::with_connectx() else { return };
    std::os::unix::fs::symlink(shell, host.folder.join("bin/sh")).unwrap();
    // It takes no notice of signals, like a program that runs as root.
    host.add_program("dmesg", "trap '' TERM; sleep 20");
    host.add_program("mlxlink", "echo $$ >\"$NODE/pid\"; sleep 120");
    let started = Instant::now();
    assert_eq!(host.collect("--timeout 12").exits(0).stderr, "");
    assert!(started.elapsed() < Duration::from_secs(12));
    host.has_lines(&[
        "# skipped        : dmesg: it did not finish in time",
        "# skipped        : mlxlink -d mlx5_0 -m -c: it did not finish in time",
        "~/mlx5_0/ports/1/counters/port_xmit_data:8000000",
    ]);
    eventually("mlxlink ends", || !is_running(&host.folder));
}

#[test]
fn a_storm_of_kernel_messages_pushes_out_neither_the_boot_nor_a_rare_one() {
    let Some(host) = Host::with_connectx() else { return };
    host.sys.add_virtual_function("mlx5_1", "0000:17:00.2", FIRST);
    let of_hfi1 =
        |second, message: &str| logged(second, &format!("hfi1 0000:3b:00.0: hfi1_0: {message}"));
    let boot = [
        logged(8, "mlx5_core 0000:17:00.0: firmware version: 20.39.1002"),
        of_hfi1(9, "do_pcie_gen3_transition: new speed and width: PCIe,8000MHz,x16"),
        of_hfi1(20, "Neighbor Guid 1175010200aa01, Type 1, Port Num 7"),
    ];
    let rare = of_hfi1(50, "8051: Link down");
    let mut log = boot.concat() + &rare;
    log += &logged(51, "mlx5_core 0000:17:00.2: firmware version: 20.39.1002");
    log += &logged(52, "audit: made-up user ran mlx5_core");
    for second in 100..5100 {
        log += &of_hfi1(second, &format!("SDMA ({}) engine error: 0x{second:x}0", second % 16));
    }
    host.add_tool("dmesg", &log);
    host.collect("--interval 0.1").exits(0);
    let kept = boot.concat() + &rare + &of_hfi1(5000, "SDMA (8) engine error: 0x13880");
    assert!(host.dump().contains(&format!("\n$ dmesg\n{kept}")), "{}", host.dump());
    assert_eq!([host.count("$ dmesg"), host.count(".000000] ")], [1, 104]);
    host.has_lines(&["# skipped        : kernel messages: 4900 older ones"]);

    // Storms of many kinds fill the whole allowance.
    for (second, letter) in (6000..9000).zip(('g'..='z').cycle()) {
        log += &of_hfi1(second, &format!("made-up message {letter}"));
    }
    host.add_tool("dmesg", &log);
    host.collect("").exits(0);
    assert!(host.dump().contains(&boot.concat()));
    assert_eq!(host.count(".000000] "), 1003);
}

#[test]
fn the_journal_is_read_when_the_boot_has_left_the_kernels_buffer() {
    let Some(host) = Host::with_connectx() else { return };
    let boot = "mlx5_core 0000:17:00.0: firmware version: 20.39.1002";
    let plugged = "mlx5_core 0000:17:00.0: Port module event: module 0, Cable plugged";
    let journal =
        logged(8, &format!("n1 kernel: {boot}")) + &logged(9, &format!("n1 kernel: {plugged}"));
    host.add_tool("journalctl", &journal);
    host.add_tool("dmesg", &(logged(8, boot) + &logged(9, plugged)));
    host.collect("").exits(0);
    assert_eq!(host.calls(), ["dmesg "]);

    host.add_tool("dmesg", &logged(9, plugged));
    host.collect("").exits(0);
    assert_eq!(host.calls()[1..], ["dmesg ", "journalctl -k -b -o short-monotonic"]);
    assert_eq!([host.count(boot), host.count(plugged)], [1, 1]);
}

#[test]
fn a_fault_in_the_log_is_found_over_an_interval() {
    let Some(host) = Host::with_connectx() else { return };
    host.add_nvidia_tools();
    // It is stamped with the present uptime, so it is recent on any machine.
    let fault =
        "mlx5_core 0000:17:00.0: Port module event[error]: module 0, Cable error, High Temperature";
    host.add_program(
        "dmesg",
        &format!("read -r now _ </proc/uptime; echo \"[$((${{now%.*}} - 1)).000000] {fault}\""),
    );
    host.collect("--interval 1").exits(0);
    assert_eq!([host.count("$ mlxlink"), host.count("$ dmesg")], [2, 1]);
    host.scratch
        .run("analyze dumps --format line")
        .prints(" ports=1 ")
        .prints("mlx5_0:1 kernel-log");
}

#[test]
fn kernel_messages_alone_are_no_dump() {
    let Some(host) = Host::start() else { return };
    host.add_tool("dmesg", &logged(8, "mlx5_core 0000:17:00.0: probe failed with error -110"));
    host.add_program("opainfo", "echo 'opainfo: No HFIs found' >&2; exit 1");
    host.collect("").exits(2).says("no driver").says("probe failed with error -110");
}
