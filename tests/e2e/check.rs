//! What `hfilens check` fails on, run after run.

use std::fs;

use hfilens_testkit::{Node, Sysfs};

use crate::{Run, Scratch};

/// One made-up OPA100 node, and the folder in which it is checked.
pub(crate) struct Checked {
    pub(crate) scratch: Scratch,
    pub(crate) node: Node,
}

impl Checked {
    pub(crate) fn new() -> Self {
        Self { scratch: Scratch::new(), node: Node::opa100("n1", 1, 1) }
    }

    /// After a first run, which passed.
    pub(crate) fn started() -> Self {
        let checked = Self::new();
        checked.check("").exits(0);
        checked
    }

    pub(crate) fn check(&self, options: &str) -> Run {
        check_text(&self.scratch, &self.node.dump(), options)
    }

    pub(crate) fn after(&mut self, seconds: u64) -> Run {
        self.node.run(seconds, 1);
        self.check("")
    }

    pub(crate) fn add_bit_errors(&mut self) {
        self.node.add(0, "DcTotCrc", 200_000);
    }
}

/// Every run must print one line, and nothing else.
#[track_caller]
pub(crate) fn check_text(scratch: &Scratch, text: &str, options: &str) -> Run {
    scratch.write("dump", text);
    let run = scratch.run(format!("check dump --state state {options}").trim_end());
    assert_eq!((run.stdout.lines().count(), &*run.stderr), (1, ""), "{}", run.stdout);
    run
}

/// A made-up ConnectX port, with `files` in place of those of a healthy one.
fn port(device: &str, minute: u64, files: &[(&str, &str)]) -> String {
    let sent = (1_000_000 * (minute + 1)).to_string();
    let mut all = std::collections::BTreeMap::from([
        ("state", "4: ACTIVE"),
        ("link_layer", "InfiniBand"),
        ("rate", "200 Gb/sec (4X HDR)"),
        ("counters/port_xmit_data", &sent),
        ("counters/port_rcv_data", &sent),
        ("counters/symbol_error", "0"),
        ("counters/link_downed", "0"),
    ]);
    all.extend(files.iter().copied());
    all.retain(|_, value| !value.is_empty());
    all.iter()
        .map(|(file, value)| format!("/sys/class/infiniband/{device}/ports/1/{file}:{value}\n"))
        .collect()
}

fn header(minute: u64, uptime_s: u64) -> String {
    let time = format!("{:02}:{:02}:00", minute / 60, minute % 60);
    format!("# host : n1\n# collected : 2026-04-26 {time} UTC\n# uptime : {uptime_s} s\n")
}

/// Checks a sample of one port, holding no fault, so that each run stands alone.
#[track_caller]
fn check_port(scratch: &Scratch, minute: u64, files: &[(&str, &str)]) -> Run {
    let text = header(minute, 900_000 + 60 * minute) + &port("mlx5_0", minute, files);
    check_text(scratch, &text, "--hold 0")
}

#[test]
fn a_fault_that_is_not_held_is_not_said_to_be() {
    let scratch = Scratch::new();
    check_port(&scratch, 1, &[("counters/link_downed", "0")]).exits(0);
    let run = check_port(&scratch, 2, &[("counters/link_downed", "9")]).exits(1);
    assert!(!run.stdout.contains("Held until"), "{}", run.stdout);
}

#[test]
fn old_totals_and_congestion_pass_and_new_errors_fail() {
    let mut checked = Checked::new();
    checked.node.drop_link(0, 40);
    checked.node.add(0, "DcTotCrc", 900_000_000);
    checked.check("").exits(0).prints("n1 ok No fault found in the present state");
    checked.after(600).exits(0).prints("n1 ok No fault found in the 10 min since the last run.");
    checked.node.wait(0, 400.0);
    checked.after(600).exits(0).prints("Caused elsewhere: hfi1_0:1 starved of credits");
    checked.add_bit_errors();
    checked
        .after(600)
        .exits(1)
        .prints("n1 fault hfi1_0:1 bit errors on the link. Clean and reseat");
}

#[test]
fn a_fault_holds_for_its_time_and_through_a_reboot() {
    let mut checked = Checked::started();
    checked.add_bit_errors();
    let first = checked.after(60).exits(1).prints("Held until 2026-");
    assert_eq!(checked.after(60).exits(1).stdout, first.stdout);
    checked.node.reboot(300);
    assert_eq!(checked.after(60).exits(1).stdout, first.stdout);
    checked.after(3100).exits(1);
    checked.after(100).exits(0);
}

#[test]
fn a_reset_takes_the_repairs_link_drop_with_it() {
    let mut checked = Checked::started();
    checked.add_bit_errors();
    checked.after(60).exits(1);
    checked.node.drop_link(0, 1);
    checked.node.run(60, 1);
    checked.check("--reset").exits(0).prints("Reset: released 1 fault.");
    checked.after(60).exits(0);
    checked.node.drop_link(0, 1);
    checked.after(60).exits(1).prints("link drops");
}

#[test]
fn the_counts_since_a_reboot_are_judged_but_not_the_drops_of_the_boot() {
    let mut checked = Checked::started();
    checked.node.reboot(300);
    checked.node.drop_link(0, 2);
    checked.after(60).exits(0).prints("since the counters restarted");
    checked.after(60).exits(0);
    checked.node.reboot(300);
    checked.add_bit_errors();
    checked.after(60).exits(1).prints("bit errors");
}

#[test]
fn a_reboot_with_a_clock_that_is_behind_loses_no_fault() {
    let mut checked = Checked::started();
    checked.node.reboot(300);
    checked.node.collected_s -= 7200;
    checked.add_bit_errors();
    checked.after(60).exits(1).prints("bit errors");
}

#[test]
fn a_stepped_clock_neither_lengthens_nor_shortens_a_hold() {
    for step in [-20_000, 20_000] {
        let mut checked = Checked::started();
        checked.add_bit_errors();
        checked.after(60).exits(1);
        checked.node.collected_s = checked.node.collected_s.strict_add_signed(step);
        checked.after(3000).exits(1);
        checked.after(700).exits(0);
    }
}

#[test]
fn the_same_sample_again_or_an_older_one_changes_nothing() {
    let mut checked = Checked::started();
    let old = checked.node.dump();
    checked.add_bit_errors();
    checked.after(60).exits(1);
    checked.check("").exits(1);
    checked.after(4000).exits(0);
    checked.check("").exits(0).prints("the same as the last run's");
    check_text(&checked.scratch, &old, "").exits(0).prints("older than the last run's");
    checked.after(60).exits(0).prints("in the 60 s since");
}

#[test]
fn frequent_runs_do_not_hide_a_trickle() {
    let mut checked = Checked::started();
    let mut statuses = Vec::new();
    for _ in 0..3 {
        checked.node.add(0, "DcTotCrc", 2);
        statuses.push(checked.after(2).status);
    }
    assert_eq!(statuses, [0, 0, 1]);
}

#[test]
fn a_fatal_hardware_error_fails_until_the_adapter_restarts() {
    let mut checked = Checked::new();
    checked.node.add(0, "CceCsrParityErr", 1);
    checked.check("").exits(1).prints("adapter hardware fault");
    checked.after(7200).exits(1);
    checked.check("--reset").exits(1);
    checked.node.reboot(300);
    checked.after(7200).exits(0);
}

#[test]
fn a_link_that_is_down_narrow_or_slower_fails_until_it_is_whole() {
    for (file, value, title) in [
        ("state", "1: DOWN", "link down"),
        ("rate", "50 Gb/sec (1X HDR)", "link narrowed"),
        ("rate", "100 Gb/sec (4X EDR)", "link rate fell"),
    ] {
        let scratch = Scratch::new();
        check_port(&scratch, 0, &[]).exits(0);
        for minute in [1, 100, 200] {
            check_port(&scratch, minute, &[(file, value)])
                .exits(1)
                .prints(&format!("mlx5_0:1 {title}. "));
        }
        check_port(&scratch, 201, &[]).exits(0);
    }
}

#[test]
fn a_port_that_is_gone_or_dead_after_a_reboot_goes_on_failing() {
    let dead =
        [("state", "1: DOWN"), ("counters/port_xmit_data", "0"), ("counters/port_rcv_data", "0")];
    for (second, title) in
        [(String::new(), "adapter missing"), (port("mlx5_1", 0, &dead), "link down")]
    {
        let scratch = Scratch::new();
        let both = header(0, 900_000) + &port("mlx5_0", 500, &[]) + &port("mlx5_1", 500, &[]);
        check_text(&scratch, &both, "").exits(0);
        let at =
            |minute| header(minute, 60 * minute - 300) + &port("mlx5_0", minute, &[]) + &second;
        for minute in [10, 100, 200] {
            check_text(&scratch, &at(minute), "").exits(1).prints(&format!("mlx5_1:1 {title}. "));
        }
        check_text(&scratch, &at(201), "--reset").exits(0);
        check_text(&scratch, &at(202), "").exits(0);
    }
}

#[test]
fn a_renamed_adapter_is_not_missing() {
    let scratch = Scratch::new();
    for (minute, second) in [(0, "mlx5_1"), (1, "ibp23s0"), (2, "ibp23s0")] {
        let ports = port("mlx5_0", minute, &[]) + &port(second, minute, &[]);
        check_text(&scratch, &(header(minute, 900_000 + 60 * minute) + &ports), "").exits(0);
    }
}

#[test]
fn a_total_whose_change_is_unknown_is_not_new() {
    let scratch = Scratch::new();
    let stuck = ("counters/symbol_error", "65535");
    check_port(&scratch, 0, &[stuck, ("counters/link_downed", "")]).exits(0);
    for minute in [1, 2] {
        let run = check_port(&scratch, minute, &[stuck, ("counters/link_downed", "40")]);
        run.exits(0).prints("Stuck, and to be cleared: symbol_error");
    }
}

#[test]
fn a_counter_that_fills_up_or_counts_anew_after_a_clear_is_a_fault() {
    for count in ["65535", "300"] {
        let scratch = Scratch::new();
        check_port(&scratch, 0, &[("counters/symbol_error", "5000")]).exits(0);
        check_port(&scratch, 1, &[("counters/symbol_error", count)])
            .exits(1)
            .prints("symbol errors");
        check_port(&scratch, 2, &[("counters/symbol_error", count)]).exits(0);
    }
}

#[test]
fn totals_that_outlive_a_reboot_are_not_new() {
    let scratch = Scratch::new();
    check_port(&scratch, 0, &[("counters/link_downed", "40")]).exits(0);
    let rebooted = header(10, 60) + &port("mlx5_0", 10, &[("counters/link_downed", "41")]);
    check_text(&scratch, &rebooted, "").exits(0);
}

#[test]
fn a_kernel_message_fails_only_when_it_is_new() {
    const FAILURE: &str =
        "mlx5_core 0000:17:00.0: Port module event[error]: module 0, Cable error, High Temperature";
    for stamps in [["[899000.000000] ", "[900150.000000] "], ["", ""]] {
        let scratch = Scratch::new();
        let at = |minute: u64, messages: usize| {
            let log: String =
                stamps[..messages].iter().map(|stamp| format!("{stamp}{FAILURE}\n")).collect();
            let text = header(minute, 900_000 + 60 * minute) + &port("mlx5_0", minute, &[]) + &log;
            check_text(&scratch, &text, "--hold 0")
        };
        at(0, 0).exits(0);
        at(1, 1).exits(0);
        at(2, 1).exits(0);
        at(3, 2).exits(1).prints("module fault");
        at(4, 2).exits(0);
    }
}

#[test]
fn the_settings_apply_also_to_a_fault_that_is_held() {
    let mut checked = Checked::started();
    checked
        .scratch
        .write("hfilens.toml", "[thresholds.link-layer]\nwarning-ber = 1e-7\nerror-ber = 1e-6\n");
    checked.add_bit_errors();
    checked.after(60).exits(0);
    checked.node.drop_link(0, 1);
    checked.after(60).exits(1);
    checked
        .scratch
        .write("hfilens.toml", "[[suppress]]\ncheck = \"link-stability\"\nhosts = \"n1\"\n");
    checked.after(60).exits(0);
    checked.scratch.write("hfilens.toml", "no such key = 1");
    checked.after(60).exits(2).prints("hfilens.toml:1");
}

#[test]
fn input_without_counters_never_passes() {
    let mut checked = Checked::started();
    let ibstat = "CA 'mlx5_0'\n\tCA type: MT4123\n\tPort 1:\n\t\tState: Active\n\t\tPhysical state: LinkUp\n\t\tRate: 200\n";
    let two_hosts = checked.node.dump() + &Node::opa100("n2", 1, 2).dump();
    for text in ["", "\u{1b}[2J garbage\n", "hfi1stats: command not found\n", ibstat, &two_hosts] {
        check_text(&checked.scratch, text, "")
            .exits(2)
            .prints(" unknown No counters were judged: ");
    }
    checked.scratch.run("check nowhere --state state").exits(2).prints("cannot read nowhere");
    checked.add_bit_errors();
    checked.after(60).exits(1);
}

#[test]
fn a_line_that_cannot_be_read_makes_the_status_3() {
    check_port(&Scratch::new(), 0, &[("counters/symbol_error", "12x4")])
        .exits(3)
        .prints("n1 incomplete ");
}

#[test]
fn standard_input_needs_no_header() {
    let mut checked = Checked::new();
    for status in [0, 1] {
        let text = fs::File::open(checked.scratch.write("dump", checked.node.text())).unwrap();
        Run::of(checked.scratch.command("check - --state state").stdin(text)).exits(status);
        checked.add_bit_errors();
        checked.node.run(60, 1);
    }
}

#[test]
fn this_machine_is_read_with_the_settings_above_its_state() {
    let scratch = Scratch::new();
    let run = || {
        let mut command = scratch.command("check --state site/state --name n1 --quick --hold 0");
        Run::of(command.env("HFILENS_SYSFS", scratch.path("sys/class/infiniband")))
    };
    run().exits(2).prints("n1 unknown No counters were judged: no driver");
    Sysfs::of(scratch.0.path()).add_connectx("mlx5_0", "0000:17:00.0");
    run().exits(0).prints("n1 ok ");
    scratch.write("site/hfilens.toml", "[[expect]]\nrate-gbps = 400\n");
    run().exits(1).prints("rate not as expected");
    fs::remove_dir_all(scratch.path("sys")).unwrap();
    for _ in 0..2 {
        run().exits(1).prints("n1 fault mlx5_0:1 adapter missing. ");
    }
}

#[test]
fn errors_since_a_reboot_fail_even_if_the_new_boot_has_sent_more() {
    for (errors, status) in [("9001", 0), ("60000", 1)] {
        let scratch = Scratch::new();
        let sample = |minute, uptime_s, errors| {
            header(minute, uptime_s) + &port("mlx5_0", minute, &[("counters/symbol_error", errors)])
        };
        check_text(&scratch, &sample(0, 600, "9000"), "").exits(0);
        check_text(&scratch, &sample(120, 3600, errors), "").exits(status);
    }
}

#[test]
fn a_tool_that_runs_only_now_and_then_is_compared_with_its_own_last_run() {
    let scratch = Scratch::new();
    for (hour, status) in [(0, 0), (1, 0), (2, 0), (3, 1)] {
        let mut text = header(60 * hour, 900_000 + 3600 * hour) + &port("mlx5_0", 60 * hour, &[]);
        if hour % 3 == 0 {
            let errors = 5000 * hour;
            text += &format!(
                "$ perfquery -C mlx5_0 -P 1\n# Port counters: Lid 4 port 1\nPortRcvErrors:....{errors}\n"
            );
        }
        check_text(&scratch, &text, "").exits(status);
    }
}

#[test]
fn a_spare_port_that_comes_up_does_not_stand_in_for_a_missing_one() {
    let scratch = Scratch::new();
    let spare =
        [("state", "1: DOWN"), ("counters/port_xmit_data", "0"), ("counters/port_rcv_data", "0")];
    let check = |minute: u64, ports: &[(&str, &[(&str, &str)])]| {
        let ports: String =
            ports.iter().map(|(device, files)| port(device, minute, files)).collect();
        check_text(&scratch, &(header(minute, 900_000 + 60 * minute) + &ports), "--hold 0")
    };
    check(0, &[("mlx5_0", &[]), ("mlx5_1", &[]), ("mlx5_2", &spare)]).exits(0);
    check(5, &[("mlx5_0", &[]), ("mlx5_2", &spare)]).exits(1);
    check(10, &[("mlx5_0", &[]), ("mlx5_2", &[])]).exits(1).prints("mlx5_1:1 adapter missing");
}

#[test]
fn a_logged_failure_of_the_firmware_fails_until_the_driver_is_loaded_again() {
    let scratch = Scratch::new();
    let failure = "[899940.000000] mlx5_core 0000:08:00.0: print_health_info:425:(pid 912): \
                   Health issue observed, firmware internal error, severity(3) ERROR:\n";
    let loaded = "[900400.000000] mlx5_core 0000:08:00.0: firmware version: 28.39.1002\n";
    for (minute, log, status) in
        [(0, failure.into(), 1), (5, failure.into(), 1), (10, [failure, loaded].concat(), 0)]
    {
        let address = "/sys/class/infiniband/mlx5_0/device/uevent:PCI_SLOT_NAME=0000:08:00.0\n";
        let text = header(minute, 900_000 + 60 * minute) + &port("mlx5_0", minute, &[]) + address;
        check_text(&scratch, &format!("{text}$ dmesg\n{log}"), "--hold 0").exits(status);
    }
}
