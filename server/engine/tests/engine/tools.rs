//! `mlxlink`, `ibv_devinfo`, `ibportstate` and old `perfquery`, and adapters under udev's names.

use hfilens_engine::internal::{Document, Terms, Tone};
use hfilens_engine::{
    Catalog, Config, FindingKind, Format, Hardware, LinkState, ProblemKind, Status,
};

use crate::{dump, findings, port, report, rows};

const MLXLINK: &str = "\
Operational Info
----------------
State                              : \x1b[32mActive\x1b[0m
Physical state                     : LinkUp
Speed                              : IB-EDR
Width                              : 4x

Module Info
-----------
Vendor Name                        : MADE UP
Vendor Part Number                 : X-100
Vendor Serial Number               : S17
Temperature [C]                    : 41 [-5..80]
Active Set Media Compliance Code: N/A

Physical Counters and BER Info
------------------------------
Effective Physical Errors          : 4000
Effective Physical BER             : 2E-11
Raw Physical Errors Per Lane       : 9,0,0,0
Link Down Counter                  : 1
";

const MLXLINK_JSON: &str = r#"{
  "result" : { "output" : {
    "Module Info" :
    {
      "Rx LOS [per lane]" : { "values" : [ "0", "0" ] },
      "Temperature [C]" : "41 [-5..80]",
      "Vendor Name" : "MADE UP",
      "Vendor Part Number" : "X-100",
      "Vendor Serial Number" : "S17"
    },
    "Operational Info" : { "Physical state" : "LinkUp", "Speed" : "IB-EDR", "State" : "Active", "Width" : "4x" },
    "Physical Counters and BER Info" :
    {
      "Effective Physical BER" : "2E-11",
      "Effective Physical Errors" : "4000",
      "Link Down Counter" : "1"
    }
  } },
  "status" : { "code" : 0, "message" : "success" }
}
"#;

const IBV_DEVINFO: &str = "\
hca_id:\trocep1s0
\tfw_ver:\t\t\t\t20.39.1002
\tvendor_id:\t\t\t0x02c9
\tvendor_part_id:\t\t\t4123
\tmax_qp:\t\t\t\t262144
\t\tport:\t1
\t\t\tstate:\t\t\tPORT_ACTIVE (4)
\t\t\tport_lid:\t\t12
\t\t\tlink_layer:\t\tInfiniBand
\t\t\tmax_vl_num:\t\t4
\t\t\tactive_width:\t\t4X (2)
\t\t\tactive_speed:\t\t50.0 Gbps (64)
\t\t\tphys_state:\t\tLINK_UP (5)

\t\tport:\t2
\t\t\tstate:\t\t\tPORT_INIT (2)
";

fn labels(text: &str) -> Vec<String> {
    let report = report(text);
    assert_eq!(report.problems, [], "{text}");
    let hosts = report.hosts.iter();
    hosts
        .flat_map(|host| host.ports.iter().map(|port| format!("{} {}", host.host, port.label)))
        .collect()
}

#[test]
fn mlxlink_gives_one_verdict_as_text_and_as_json() {
    let behind_a_label: String = MLXLINK.lines().map(|line| format!("n1: {line}\n")).collect();
    for text in [MLXLINK, &behind_a_label, MLXLINK_JSON, &MLXLINK_JSON.replace('\n', "")] {
        let port = port(text);
        assert_eq!((port.hardware, port.link.rate_gbps), (Hardware::ConnectX, Some(100.0)));
        assert_eq!(findings(&port), "warning signal", "{text}");
        assert!(port.findings[0].message.contains("2e-11"));
        assert!(port.findings[0].message.contains("MADE UP X-100, serial S17"));
    }
}

#[test]
fn mlxlinks_device_comes_from_its_command_or_a_heading() {
    let sysfs = "/sys/class/infiniband/mlx5_0/ports/1/state:4: ACTIVE\n\
                 /sys/class/infiniband/mlx5_1/ports/1/state:4: ACTIVE\n\
                 /sys/class/infiniband/mlx5_1/device/uevent:PCI_SLOT_NAME=0000:3b:00.1\n";
    for line in [
        "$ mlxlink -d mlx5_1 -m -c",
        "$ sudo mstlink -d 3b:00.1",
        "===== mlx5_1 =====",
        "Device: mlx5_1",
    ] {
        let ports = report(&format!("{sysfs}{line}\n{MLXLINK}")).hosts.remove(0).ports;
        assert_eq!(
            ports.iter().map(|port| port.status).collect::<Vec<_>>(),
            [Status::Ok, Status::Warning],
            "{line}"
        );
    }
    assert_eq!(labels(&MLXLINK.repeat(2)), ["n1 unnamed", "n1 unnamed #2"]);
    assert_eq!(labels(&format!("$ mlxlink -d lid-9 -p 17\n{MLXLINK}")), ["LID 9 port 17"]);
}

#[test]
fn what_mlxlink_cannot_give_is_a_problem() {
    for (text, kind) in [
        (MLXLINK.replace("2E-11", "2E-1x"), ProblemKind::Unreadable),
        (MLXLINK.replace("[-5..80]", "[-5.."), ProblemKind::Unreadable),
        ("-E- Failed to open device: \"mlx5_9\"\n".into(), ProblemKind::Failed),
        (
            "$ mlxlink -d mlx5_9 --json\n{\"status\":{\"code\":1,\"message\":\"No such file\"}}\n"
                .into(),
            ProblemKind::Failed,
        ),
    ] {
        assert_eq!(
            dump(&text).problems.iter().map(|problem| problem.kind).collect::<Vec<_>>(),
            [kind],
            "{text}"
        );
    }
}

#[test]
fn ibv_devinfo_gives_ports_and_no_counters() {
    let counter = "local_ack_timeout_err: 7\n";
    assert_eq!(rows(&format!("{IBV_DEVINFO}{counter}")), ["n1 0 - - local_ack_timeout_err 7"]);
    let ports = report(IBV_DEVINFO).hosts.remove(0).ports;
    let first = &ports[0];
    assert_eq!(
        (first.hardware, first.lid, first.link.rate_gbps),
        (Hardware::ConnectX, Some(12), Some(200.0))
    );
    assert_eq!((first.status, ports[1].findings[0].kind), (Status::Ok, FindingKind::PortNotActive));
}

#[test]
fn ibportstate_is_of_the_port_that_it_asked() {
    let asked = |lid, port| {
        format!(
            "Switch PortInfo:\n# Port info: Lid {lid} port {port}\nLinkState:.......................Down\n\
             PhysLinkState:...................Polling\nLinkWidthActive:.................1X\n"
        )
    };
    let mut hosts = report(&asked(3, 20)).hosts;
    assert_eq!((hosts[0].host.as_str(), hosts[0].asked_from.as_deref()), ("LID 3", Some("n1")));
    let port = hosts.remove(0).ports.remove(0);
    assert_eq!(
        (port.link.state, findings(&port).as_str()),
        (Some(LinkState::Down), "warning link-stability")
    );
    assert_eq!(
        labels(&format!("{IBV_DEVINFO}{}", asked(12, 1))),
        ["n1 rocep1s0:1", "n1 rocep1s0:2"]
    );
}

#[test]
fn perfquerys_old_names_are_todays_counters() {
    let text =
        "Port counters: Lid 4 port 1\nSymbolErrors:....5\nLinkDowned:......6\nXmtData:.........7\n";
    assert_eq!(
        rows(text),
        ["symbol_error 5", "link_downed 6", "port_xmit_data 7"]
            .map(|row| format!("n1 0 - 1 {row}"))
    );
}

#[test]
fn an_adapter_is_known_by_its_driver_or_model_under_any_name() {
    for (device, file, hardware) in [
        ("ibp4s0", "hca_type:MT4115", Hardware::ConnectX),
        ("rocep1s0", "device/uevent:DRIVER=mlx5_core", Hardware::ConnectX),
        ("fabric0", "device/uevent:PCI_ID=8086:24F0", Hardware::Opa100),
        ("opap59s0", "device/uevent:PCI_ID=434E:0001", Hardware::Cn5000),
        ("opap59s0", "fw_ver:1.27.0", Hardware::Hfi1),
        ("rocep1s0", "device/uevent:DRIVER=bnxt_en", Hardware::Unknown),
    ] {
        let folder = format!("/sys/class/infiniband/{device}");
        assert_eq!(
            port(&format!("{folder}/{file}\n{folder}/ports/1/state:4: ACTIVE\n")).hardware,
            hardware,
            "{file}"
        );
    }
}

#[test]
fn a_renamed_adapter_joins_its_unit() {
    let units = "Port0,1:\nTxPkt 5\nRxPkt 5\nPort1,1:\nTxPkt 5\nRxPkt 5\n";
    let sysfs = "/sys/class/infiniband/opap129s0/ports/1/state:1: DOWN\n/sys/class/infiniband/opap59s0/ports/1/state:4: ACTIVE\n";
    let said =
        "/sys/class/infiniband/opap129s0/unit:hfi1_0\n/sys/class/infiniband/opap59s0/unit:hfi1_1\n";
    let logged = "hfi1 0000:81:00.0: hfi1_0: 8051 firmware version 1.27.0\nhfi1 0000:3b:00.0: hfi1_1: 8051 firmware version 1.27.0\n";
    for (evidence, down) in [("", 1), (said, 0), (logged, 0)] {
        let text = format!("{units}{sysfs}{evidence}");
        assert_eq!(labels(&text), ["n1 hfi1_0:1", "n1 hfi1_1:1"]);
        let ports = report(&text).hosts.remove(0).ports;
        assert_eq!(ports.iter().position(|port| port.status == Status::Warning), Some(down));
    }
}

#[test]
fn a_bonds_member_that_is_down_after_traffic_is_a_fault() {
    let member = |function, state| {
        let folder = format!("/sys/class/net/eth{function}");
        format!(
            "{folder}/device/uevent:PCI_SLOT_NAME=0000:17:00.{function}\n{folder}/operstate:{state}\n\
             $ ethtool -S eth{function}\nNIC statistics:\n  rx_packets_phy: 900\n"
        )
    };
    let device = |name, function| {
        let folder = format!("/sys/class/infiniband/{name}");
        format!(
            "{folder}/device/uevent:PCI_SLOT_NAME=0000:17:00.{function}\n\
             {folder}/ports/1/state:4: ACTIVE\n{folder}/ports/1/gid_attrs/ndevs/0:eth1\n"
        )
    };
    for bond in ["mlx5_bond_0", "rocep23s0f0"] {
        let ports = report(&(device(bond, 0) + &member(0, "up") + &member(1, "down")))
            .hosts
            .remove(0)
            .ports;
        assert_eq!(
            ports.iter().map(findings).collect::<Vec<_>>(),
            ["", "warning link-stability", ""]
        );
    }
    // With a device for each member, the two are one port.
    let apart = device("mlx5_0", 0) + &device("mlx5_1", 1) + &member(0, "up") + &member(1, "up");
    assert_eq!(labels(&apart.replace(":eth1", ":bond0")), ["n1 mlx5_0:1", "n1 mlx5_1:1"]);
}

#[test]
fn ports_whose_headings_grep_took_are_kept_apart() {
    for text in [
        "CA 'mlx4_0'\n  State: Active\n  Rate: 56\n  State: Initializing\n  Rate: 56\n",
        "hca_id: mlx4_0\n  state: PORT_ACTIVE (4)\n  state: PORT_INIT (2)\n",
    ] {
        assert_eq!(labels(text), ["n1 mlx4_0:1", "n1 mlx4_0:2"]);
        assert_eq!(report(text).hosts[0].ports[1].status, Status::Warning);
    }
}

#[test]
fn a_state_that_is_listed_again_is_a_later_sample() {
    let state = |state| format!("/sys/class/infiniband/mlx5_0/ports/1/state:{state}\n");
    assert_eq!(port(&(state("4: ACTIVE") + &state("1: DOWN"))).status, Status::Warning);
}

#[test]
fn the_editor_colours_marks_and_explains_each_tools_row_at_fault() {
    let ibportstate = "CA PortInfo:\n# Port info: Lid 3 port 1\nLinkState:.......................Active\n\
                       LinkWidthEnabled:................1X or 4X\nLinkWidthActive:.................1X\n";
    let old_perfquery = "Port counters: Lid 4 port 1\nLinkDowned:......60\nXmtData:.........7\n";
    for (text, row, advice) in [
        (MLXLINK, "Effective Physical Errors", "reseat"),
        (MLXLINK_JSON, "Effective Physical Errors", "reseat"),
        (IBV_DEVINFO, "state:\t\t\tPORT_INIT", "subnet manager"),
        (ibportstate, "LinkWidthActive", "reseat"),
        (old_perfquery, "LinkDowned", "reseat"),
    ] {
        let document =
            Document::new([text], "n1", Terms::new(&Catalog::default(), &Config::default()));
        let line = text.lines().position(|line| line.contains(row)).unwrap() as u32;
        let diagnostics = document.diagnostics().collect::<Vec<_>>();
        let marked = diagnostics.iter().find(|diagnostic| diagnostic.spans.0.line == line);
        let span = marked.unwrap_or_else(|| panic!("{row}: {diagnostics:?}")).spans.0;
        assert!(document.tones(line..line + 1).contains(&(span, Tone::Warning)), "{row}");
        let (_, hover) = document.hover(line, span.start, Format::Markdown).unwrap();
        let shown = format!("{}\n{hover}", marked.unwrap().message);
        assert!(shown.to_lowercase().contains(advice), "{shown}");
    }
}
