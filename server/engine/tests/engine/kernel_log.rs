//! Which port a kernel message is of, and how it joins that port's findings.

use hfilens_engine::{
    Catalog, Config, FindingKind, Guid, Judge, Status, read_input, resolve, resolve_since,
};

use crate::{findings, port, report};

const HOT: &str = "Port module event[error]: module 0, Cable error, High Temperature";

fn adapter(name: &str, address: &str) -> String {
    let folder = format!("/sys/class/infiniband/{name}");
    format!("{folder}/device/uevent:PCI_SLOT_NAME={address}\n{folder}/ports/1/state:4: ACTIVE\n")
}

fn statuses(text: &str) -> Vec<String> {
    let ports = report(text).hosts.remove(0).ports;
    ports.iter().map(|port| format!("{} {}", port.label, port.status)).collect()
}

#[test]
fn every_form_of_the_log_is_read() {
    let line = format!("mlx5_core 0000:03:00.0: port_module:252:(pid 0): {HOT}");
    for (text, host) in [
        (line.clone(), "n1"),
        (format!("[   12.345678] {line}"), "n1"),
        (format!("<3>[   12.345678] {line}"), "n1"),
        (format!("[Mon Apr 20 07:00:00 2026] {line}"), "n1"),
        (format!("Apr 20 07:00:00 storage kernel: {line}"), "storage"),
        (format!("2026-04-20T07:00:00+0000 gpu07 kernel: [   12.345678] {line}"), "gpu07"),
        (format!("[   12.345678] gpu07 kernel: {line}"), "gpu07"),
        (format!("gpu07: [   12.345678] {line}"), "gpu07"),
        (format!("> {}", line.replace("module event", "module\n> event")), "n1"),
    ] {
        let report = report(&format!("{text}\nusb 1-1: Cable error in another driver\n"));
        assert_eq!(
            (report.problems, report.hosts.len(), report.hosts[0].host.as_str()),
            (vec![], 1, host),
            "{text}"
        );
        assert_eq!(findings(&report.hosts[0].ports[0]), "warning kernel-log", "{text}");
    }
}

#[test]
fn a_message_goes_to_the_port_with_its_address_or_name() {
    let two = adapter("mlx5_0", "0000:03:00.0") + &adapter("mlx5_1", "0000:03:00.1");
    assert_eq!(
        statuses(&format!("{two}mlx5_core 0000:03:00.1: {HOT}\n")),
        ["mlx5_0:1 ok", "mlx5_1:1 warning"]
    );
    // Another adapter's fault is kept, and its routine makes no port.
    let strangers = format!(
        "mlx5_core 0000:82:00.0: {HOT}\nmlx5_core 0000:03:00.2: firmware version: 20.39.1002\n"
    );
    assert_eq!(
        statuses(&(two + &strangers)),
        ["0000:82:00.0 warning", "mlx5_0:1 ok", "mlx5_1:1 ok"]
    );

    let by_udev = "/sys/class/infiniband/ibp59s0f0/ports/1/state:4: ACTIVE\n/sys/class/infiniband/ibp59s0f1/ports/1/state:4: ACTIVE\n";
    assert_eq!(
        statuses(&format!("{by_udev}mlx5_core 0000:3b:00.1: {HOT}\n")),
        ["ibp59s0f0:1 ok", "ibp59s0f1:1 warning"]
    );

    let cn5000 = "Port0,1:\nTxPkt 5\nRxPkt 5\nPort0,2:\nTxPkt 5\nRxPkt 5\n";
    let down = "hfi1 0000:21:00.0: hfi1_0.1: cport_set_link_state: current ACTIVE, new OFFLINE\n";
    assert_eq!(statuses(&format!("{cn5000}{down}")), ["hfi1_0:1 ok", "hfi1_0:2 warning"]);
    assert_eq!(
        statuses(&format!("{cn5000}hfi1 0000:21:00.0: hfi1_0: OVER TEMP\n")),
        ["hfi1_0:1 warning", "hfi1_0:2 ok"]
    );
}

#[test]
fn a_message_is_not_put_on_a_port_that_anything_speaks_against() {
    let log = format!("mlx5_core 0000:98:00.1: {HOT}\n");
    let port = |state| format!("/sys/class/infiniband/mlx5_0/ports/1/state:{state}\n");
    assert_eq!(statuses(&(port("1: DOWN") + &log)), ["mlx5_0:1 warning"]);
    assert_eq!(statuses(&(port("4: ACTIVE") + &log)), ["0000:98:00.1 warning", "mlx5_0:1 ok"]);
    let named = log.replace("00.1:", "00.1 eth9:");
    assert_eq!(
        statuses(&format!("$ ethtool -S eth0\nrx_crc_errors_phy: 0\n{named}")),
        ["eth0 ok", "eth9 warning"]
    );
    let empty_port =
        "$ mlxlink -d /dev/mst/mt4123_pciconf0.1\nState : Disable\nStatus Opcode : 1024\n";
    assert_eq!(
        statuses(&(port("4: ACTIVE") + empty_port)),
        ["mlx5_0:1 ok", "mt4123_pciconf0.1 unused"]
    );
}

#[test]
fn a_device_that_is_only_in_the_log_is_no_working_port() {
    let down = adapter("mlx5_0", "0000:03:00.0").replace("4: ACTIVE", "1: DOWN");
    let other = "mlx5_core 0000:82:00.0: Detected insufficient power on the PCIe slot (27W).\n";
    assert_eq!(statuses(&(down + other)), ["0000:82:00.0 note", "mlx5_0:1 warning"]);
}

#[test]
fn a_cause_becomes_part_of_the_finding_and_gives_it_its_advice() {
    let port = port(&format!(
        "$ ethtool -S eth0\nrx_crc_errors_phy: 90000\nrx_symbol_err_phy: 90000\nmlx5_core 0000:03:00.0: {HOT}\n"
    ));
    assert_eq!(findings(&port), "warning link-layer, warning link-layer");
    assert!(port.findings[0].message.contains("High Temperature"));
    assert!(port.findings.iter().all(|finding| finding.advice.contains("airflow")));
}

#[test]
fn a_fault_of_the_link_names_its_far_end() {
    let log = [
        "Neighbor Guid 117501020aaaaa, Type 1, Port Num 7",
        "Link down reason: Unexpected link down",
        "Neighbor Guid 117501020bbbbb, Type 1, Port Num 9",
    ];
    let log = log.map(|text| format!("hfi1 0000:05:00.0: hfi1_0: {text}\n")).concat();
    let port = port(&format!("Port0,1:\nSwLinkDown 9\n{log}"));
    let far_end = port.far_end.as_ref().unwrap();
    assert_eq!((far_end.guid, far_end.port), (Some(Guid(0x0011_7501_020b_bbbb)), Some(9)));
    let [finding] = &port.findings[..] else { panic!("{:?}", port.findings) };
    assert_eq!(finding.kind, FindingKind::LinkDrops);
    assert!(finding.message.contains("Unexpected link down"));
    assert!(finding.message.ends_with("The far end is port 9 of switch 0x00117501020bbbbb."));
}

#[test]
fn a_comparison_warns_only_of_messages_since_its_earlier_side() {
    let sample = |minute: u32, log: &str| {
        let uptime = 1000 + 60 * minute;
        let text = format!(
            "# collected : 2026-04-20 07:{minute:02}:00 UTC\n# uptime : {uptime} s\n{}\
             /sys/class/infiniband/mlx5_0/ports/1/counters/link_downed:0\n{log}",
            adapter("mlx5_0", "0000:03:00.0")
        );
        vec![read_input(&text, "n1.txt", &Catalog::default())]
    };
    let status = |fabric| Judge::new(&Config::default()).report(&fabric).hosts[0].status;
    let failed = |uptime| {
        format!("[ {uptime}.000000] mlx5_core 0000:03:00.0: device's health compromised\n")
    };
    assert_eq!(status(resolve(sample(9, &failed(999)))), Status::Warning);
    assert_eq!(
        status(resolve_since(sample(0, &failed(999)), sample(9, &failed(999)))),
        Status::Note
    );
    assert_eq!(status(resolve_since(sample(0, ""), sample(9, &failed(1000)))), Status::Warning);
}
