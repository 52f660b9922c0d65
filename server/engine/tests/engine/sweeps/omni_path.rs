//! opareport's snapshot and lists, for a made-up switch with one host.

use hfilens_engine::{Catalog, Config, Judge, ProblemKind, Reader, Status, resolve};

use super::infiniband::Fabric;
use super::support::{compared, found, judged, kinds, text};

/// `edge` holds the switch port's counters, and `more` its other elements.
fn snapshot(time: u32, edge: &str, more: &str) -> String {
    let link = "<PortState_Int>4</PortState_Int>\n<LinkWidthActive_Int>8</LinkWidthActive_Int>\n<LinkSpeedActive_Int>2</LinkSpeedActive_Int>";
    let status = |own: &str| {
        let mut text = format!("<PortStatus>\n{own}\n");
        for name in ["LocalLinkIntegrityErrors", "RcvErrors", "LinkDowned"] {
            if !own.contains(&format!("<{name}>")) {
                text += &format!("<{name}>0</{name}>\n");
            }
        }
        text + "</PortStatus>"
    };
    format!(
        r#"<?xml version="1.0" encoding="utf-8" ?>
<Snapshot unixtime="{}" stats="1">
<Nodes>
<Node id="0x11">
<NodeDesc>n1 hfi1_0</NodeDesc><NodeGUID>0x11</NodeGUID><NodeType_Int>1</NodeType_Int>
<PortInfo id="0x11:1">
<PortNum>1</PortNum>
{link}
{}
<Future><PortNum>9</PortNum><RcvErrors>500</RcvErrors></Future>
</PortInfo>
</Node>
<Node id="0x22">
<NodeDesc>R&amp;D edge</NodeDesc><NodeGUID>0x22</NodeGUID><NodeType_Int>2</NodeType_Int>
<PortInfo id="0x22:0"><PortNum>0</PortNum></PortInfo>
<PortInfo id="0x22:5">
<PortNum>5</PortNum>
{link}
{}
{more}
</PortInfo>
</Node>
</Nodes>
<Links>
<Link><From><NodeGUID>0x11</NodeGUID><PortNum>1</PortNum></From><To><NodeGUID>0x22</NodeGUID><PortNum>5</PortNum></To></Link>
</Links>
</Snapshot>
"#,
        1_800_000_000 + time,
        status(""),
        status(edge)
    )
}

fn cable_page() -> String {
    let mut page = [0_u8; 128];
    (page[0], page[146 - 128], page[147 - 128]) = (0x11, 3, 0xa0);
    for (address, text) in [(148, "Made Up"), (168, "DAC-3"), (196, "S77  ")] {
        page[address - 128..][..text.len()].copy_from_slice(text.as_bytes());
    }
    let word = |(place, bytes): (usize, &[u8])| {
        format!(
            "<Value Seg=\"{place:#x}\">{:#018x}</Value>\n",
            u64::from_be_bytes(bytes.try_into().unwrap())
        )
    };
    format!("<CableInfo>\n{}</CableInfo>", page.chunks(8).enumerate().map(word).collect::<String>())
}

const POOR: &str = "<LinkQualityIndicator>2</LinkQualityIndicator>";

#[test]
fn a_snapshot_reads_the_same_however_it_is_cut_into_lines_and_pieces() {
    let plain = snapshot(0, POOR, &cable_page());
    let labelled: String = plain.lines().map(|line| format!("fm1: {line}\n")).collect();
    for form in [
        plain.replace('\n', ""),
        plain.replace("\n", "\r\n  "),
        plain.replace("<Links>", "<!-- a > b -->\n<Links>"),
        labelled,
        plain,
    ] {
        let mut reader = Reader::new(&Catalog::default());
        form.as_bytes().chunks(7).for_each(|piece| reader.feed(piece));
        let fleet =
            Judge::new(&Config::default()).fleet(&resolve(vec![reader.finish_input("s.xml")]));
        assert_eq!(
            (found(&fleet), kinds(&fleet)),
            (vec!["R&D edge/5 n1 hfi1_0/1: warning cable-errors".into()], vec![])
        );
        assert!(text(&fleet).contains("n1 hfi1_0:1 → R&D edge port 5 errors at the switch's end, link quality 2; 3 m copper, serial S77"));
    }
}

#[test]
fn a_hosts_own_finding_gets_its_cables_part_and_serial() {
    let dump = "# host : n1\nUnit0:\nPort0,1:\n  TxPkt 9000\n  SwLinkDown 41\n";
    let fleet = judged(&[dump, &snapshot(0, "", &cable_page())]);
    let message = &fleet.report.hosts[0].ports[0].findings[0].message;
    assert!(
        message.ends_with("goes to R&D edge port 5: 3 m copper, Made Up part DAC-3, serial S77."),
        "{message}"
    );
}

#[test]
fn a_cut_or_malformed_snapshot_is_a_problem_and_keeps_what_it_had() {
    let whole = snapshot(0, "", "");
    assert_eq!(judged(&[&whole]).verdict(), "no fault found in 1 cable");
    for end in (0..whole.trim_end().len()).step_by(11) {
        let fleet = judged(&[&whole[..end]]);
        assert!(
            !fleet.report.problems.is_empty() && !fleet.verdict().starts_with("no fault"),
            "{}",
            &whole[..end]
        );
    }
    for broken in
        [whole.replacen("</PortStatus>", "", 1), whole.replacen("<RcvErrors>0", "<RcvErrors>x", 1)]
    {
        assert!(kinds(&judged(&[&broken])).contains(&ProblemKind::Unreadable));
    }
    let bad = snapshot(0, POOR, "");
    assert_eq!(found(&judged(&[&bad[..bad.find("<Links>").unwrap()]])).len(), 1);
}

#[test]
fn a_port_that_gave_no_counters_is_not_judged() {
    let whole = snapshot(0, "", "");
    let other = whole.replace("0x11", "0x33").replace(">5<", ">6<").replace("n1 ", "n2 ").replacen(
        "PortStatus",
        "Other",
        2,
    );
    let fleet = judged(&[&whole, &other]);
    assert_eq!(fleet.verdict(), "no fault found in 1 cable; 1 cable not judged");
    assert_eq!(fleet.report.hosts[1].status, Status::Unknown);
}

#[test]
fn replays_are_judged_as_a_rate_and_drops_by_their_reason() {
    let an_hour_on = |edge: &str, more: &str| {
        found(&compared(&[&snapshot(0, "", "")], &[&snapshot(3600, edge, more)])).concat()
    };
    let replays =
        |count: u32| format!("<LocalLinkIntegrityErrors>{count}</LocalLinkIntegrityErrors>");
    // At 100 Gb/s, a rate of 1e-12 is 360 an hour.
    assert_eq!(an_hour_on(&replays(350), ""), "");
    assert!(an_hour_on(&replays(370), "").ends_with("warning cable-errors"));
    assert!(an_hour_on(&replays(370_000), "").ends_with("error cable-errors"));

    let dropped = |reason: u8| {
        let log = format!(
            "<LinkDownReasonLog><NeighborLinkDownReason_Int>{reason}</NeighborLinkDownReason_Int><Timestamp>1800000100</Timestamp></LinkDownReasonLog>"
        );
        an_hour_on("<LinkDowned>1</LinkDowned>", &log)
    };
    assert_eq!(dropped(35), "");
    assert!(dropped(36).ends_with("warning link-drops"));
    let entry = |(place, reason): (usize, u8)| {
        format!(
            "<LinkDownReasonLog><LinkDownReason_Int>{reason}</LinkDownReason_Int><Timestamp>180000010{place}</Timestamp></LinkDownReasonLog>"
        )
    };
    let log: String = [35, 36, 36, 36, 36].into_iter().enumerate().map(entry).collect();
    assert!(an_hour_on("<LinkDowned>40</LinkDowned>", &log).ends_with("warning link-drops"));
}

#[test]
fn a_snapshot_of_the_hardware_is_no_later_sample() {
    let direct = snapshot(5, "", "").replace("stats=", "options=\"-M -o snapshot\" stats=");
    let fleet = judged(&[&snapshot(0, "<RcvErrors>90</RcvErrors>", ""), &direct]);
    assert_eq!(
        (found(&fleet).len(), kinds(&fleet), fleet.report.fabrics[0].elapsed_seconds),
        (1, vec![], None)
    );
}

#[test]
fn a_list_of_errors_is_judged_and_its_thresholds_are_no_hosts_counters() {
    let list = "Getting All Node Records...
Done Getting All Node Records
Links with errors > threshold Summary

Configured Thresholds:
    LinkDowned                     3
    RcvErrors                      1
Rate NodeGUID          Port Type Name
100g 0x0000000000000011   1 FI   n1 hfi1_0
    NumLanesDown: 1 Exceeds Threshold: 1
<->  0x0000000000000022   5 SW   edge
    RcvErrors: 30 Exceeds Threshold: 1
9 of 9 Links Checked, 1 Errors found
";
    let fleet = judged(&[list]);
    assert_eq!((kinds(&fleet), fleet.report.hosts.len()), (vec![], 1));
    assert!(
        text(&fleet)
            .contains("CABLE n1 hfi1_0:1 ↔ edge port 5 errors at the switch's end; 3 of 4 lanes")
    );
    assert_eq!(kinds(&judged(&[&list[..list.find("9 of 9").unwrap()]])), [ProblemKind::CutShort]);

    let clean =
        format!("{}9 of 9 Links Checked, 0 Errors found\n", &list[..list.find("Rate").unwrap()]);
    assert_eq!(judged(&[&clean]).verdict(), "no fault found in the lists of opareport -o errors");
}

#[test]
fn a_list_of_links_that_should_be_there_is_not_taken_for_those_that_are() {
    let missing = "Links Topology Verification\n100g 0x0000000000000011   1 FI   n1 hfi1_0\n<->  0x0000000000000022   5 SW   edge\nMissing Link\n";
    let fleet = judged(&[missing]);
    assert_eq!((fleet.report.cables.len(), kinds(&fleet)), (0, vec![ProblemKind::NotRead]));
}

#[test]
fn a_verdict_says_which_part_had_no_counters_and_keeps_the_worse_grade() {
    let fleet = judged(&[&snapshot(0, "", ""), &Fabric::sound().ibnetdiscover()]);
    assert_eq!(
        fleet.verdict(),
        "no fault found in 9 cables; only the rates of 8 cables were judged"
    );
    let silent = judged(&[&snapshot(0, "", "").replacen("PortStatus", "Other", 2)]);
    assert!(
        !silent.report.has_judged() && text(&silent).contains("one end or both gave no counters")
    );
    let good = snapshot(0, "<LinkQualityIndicator>5</LinkQualityIndicator>", "");
    assert_eq!(found(&judged(&[&good, &snapshot(0, POOR, "")])).len(), 1);
}

#[test]
fn a_table_of_counters_reads_the_same_from_a_spreadsheet() {
    let table = "\
NodeDesc;NodeType;NodeGUID;PortNum;nNodeDesc;nNodeType;nNodeGUID;nPortNum;LinkSpeedActive;LinkWidthDnGradeTxActive;LinkWidthDnGradeRxActive;RcvErrors;RcvRemotePhysicalErrors
n1 hfi1_0;FI;0x11;1;edge;SW;0x22;5;25Gb;4;3;0;0
edge;SW;0x22;5;n1 hfi1_0;FI;0x11;1;25Gb;3;4;77;0
";
    let spare = |line: &str, field: &str| format!("{line}{}\n", field.repeat(28));
    let table: String = table
        .lines()
        .map(|line| spare(line, if line.starts_with("Node") { ";Future" } else { ";0" }))
        .collect();
    let quoted =
        table.lines().map(|line| format!("\"{}\"\n", line.replace(';', "\",\""))).collect();
    for form in [
        table.replace(';', "\t"),
        table.replace('\n', ";\n"),
        table.replace("Node", "NODE"),
        quoted,
        table,
    ] {
        let fleet = judged(&[&form]);
        assert_eq!(kinds(&fleet), [], "{form}");
        assert!(text(&fleet).contains("errors at the switch's end; 3 of 4 lanes"), "{form}");
    }
}
