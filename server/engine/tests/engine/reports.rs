//! The reports as users read them, and Drop Port 1.

use hfilens_engine::internal::without_port1;
use hfilens_engine::{
    Catalog, Config, Fabric, Finding, Format, Guid, Input, Judge, Observation, PortName, Style,
    diff, explain, export_csv, read, read_input, resolve, resolve_since,
};
use hfilens_testkit::{Fault, Node, mlx5_sysfs, pcc_query, simulate};
use serde_json::Value;

use crate::{fabric, fleet, problems, report};

fn sick_node() -> String {
    let mut node = Node::opa100("n1", 1, 5);
    Fault::BadLane.plant(&mut node, 0, 1);
    node.dump()
}

#[test]
fn every_format_of_a_sick_node() {
    let report = report(&sick_node());
    for (name, format) in
        [("text", Format::Text), ("markdown", Format::Markdown), ("line", Format::Line)]
    {
        insta::assert_snapshot!(name, report.render(format));
    }
    let mut style = Style::default();
    style.ascii = true;
    assert!(report.render_styled(Format::Text, &style).is_ascii());
}

#[test]
fn healthy_is_said_only_when_every_check_had_data() {
    let verdict = |text: &str| {
        report(text)
            .render(Format::Text)
            .lines()
            .find_map(|line| line.strip_prefix("  Verdict  : ").map(str::to_owned))
            .unwrap()
    };
    let quiet = |node: Node| node.with(0, "TxWait", 0).with(0, "TxWaitVL0", 0).text();
    let whole = quiet(Node::opa100("n1", 1, 1));
    assert_eq!(verdict(&whole), "healthy (1 port)");
    assert_eq!(
        verdict(&quiet(Node::cn5000("n1", 1))),
        "no fault found (1 port, 2 checks without data)"
    );
    assert!(verdict(&whole[..whole.find("RcvHdrOvr").unwrap()]).starts_with("incomplete"));
    let nonzero: String =
        whole.split_inclusive('\n').filter(|line| !line.ends_with(" 0\n")).collect();
    assert!(
        verdict(&nonzero).starts_with("no fault found")
            && report(&nonzero).render(Format::Text).contains("looks filtered")
    );
}

#[test]
fn names_from_files_stay_text() {
    let name = "=</script><img src=x>|[a](http://b)*c*\u{9b}2J\u{202e}";
    let text = format!(
        "# host : {name}\nPort0,1:\nSwLinkDown 9\n/sys/class/infiniband/@dev/ports/1/counters/link_downed:9\n"
    );
    let judged = report(&text);
    let fleet = fleet(&text);
    let style = Style::default();
    for terminal in [
        judged.render(Format::Text),
        judged.render(Format::Line),
        fleet.render(Format::Text, &style),
    ] {
        assert!(terminal.contains("=</script>") && !terminal.contains(['\u{9b}', '\u{202e}']));
    }
    assert!(
        judged
            .render(Format::Markdown)
            .contains(r"=\</script\>\<img src=x\>\|\[a\](http\://b)\*c\*")
    );
    let html = fleet.render_html(&style);
    assert!(!html.contains("<img") && html.matches("</script>").count() == 2);
    let mut csv = Vec::new();
    export_csv(&fabric(&text), &mut csv).unwrap();
    let csv = String::from_utf8(csv).unwrap();
    assert!(csv.lines().skip(1).all(|line| line.starts_with("'=")) && csv.contains(",'@dev,"));
}

#[test]
fn counters_and_checks_are_explained() {
    let explained = |name| explain(name, &Catalog::default());
    insta::assert_snapshot!(
        ["txwait", "RcvHdrOvr7", "PortXmitWait", "receive-overflow"]
            .map(|name| explained(name).unwrap())
            .join("\n---\n")
    );
    assert_eq!(explained("NoSuchCounter"), None);
}

#[test]
fn port_1_is_dropped_only_where_it_is_unused() {
    let drop = |text: &str| {
        let (rest, droppable) =
            without_port1(text.as_bytes(), "n1", &Catalog::default(), &Config::default());
        (String::from_utf8(rest).unwrap(), droppable.kept)
    };
    let text = Node::cn5000_cards("n1", 3, 1).swap_ports(1).dump().replace('\n', "\r\n");
    let section = |unit| {
        &text[text.find(&format!("Port{unit},1:")).unwrap()
            ..text.find(&format!("Port{unit},2:")).unwrap()]
    };
    let (rest, kept) = drop(&text);
    assert!(rest == text.replace(section(0), "").replace(section(2), ""));
    assert_eq!(kept, ["port 1 of hfi1_1 stays: it has carried traffic"]);

    let with = |row: &str| format!("Port0,1:\nTxPkt 0\nRxPkt 0\n{row}\nPort0,2:\nTxPkt 5\n");
    for (text, reason) in [
        (with("SwLinkDown 1x4"), "cannot be read"),
        (with("RcvCstrErr 3"), "counted errors"),
        (Node::opa100("n1", 1, 1).text(), "OPA100"),
        (Node::cn5000("n1", 1).json(), "no port 1 section"),
        ("Port0,1:\nRcvHdrOvr3 6\nPort0,2:\nTxPkt 5\n".into(), "nothing shows that it is unused"),
        (
            "Port0,1:\nTxPkt 0\nRxPkt 0\nPort0,2:\nTxPkt 5\n+1 seconds:\nPort0,1:\nRxPkt 1\n"
                .into(),
            "carried traffic",
        ),
    ] {
        let (rest, kept) = drop(&text);
        assert!(rest == text && kept[0].contains(reason), "{kept:?}");
    }
}

#[test]
fn the_heading_rounds_a_data_rate() {
    for (rate, shown) in [
        ("56 Gb/sec (4X FDR)", "(54.5G)"),
        ("14 Gb/sec (1X FDR)", "(13.6G)"),
        ("40 Gb/sec (4X QDR)", "(32G)"),
        ("400 Gb/sec (4X NDR)", "(400G)"),
    ] {
        let listing = format!("/sys/class/infiniband/mlx5_0/ports/1/rate:{rate}\n");
        let text = report(&listing).render(Format::Text);
        assert!(text.contains(shown), "{text}");
    }
}

#[test]
fn a_pcc_report_shows_every_counter_of_the_query() {
    let numbers = [0x0a07..=0x0a07, 0x100b..=0x100c, 0x200d..=0x2014, 0x2c11..=0x2c18];
    let mut dump = "$ cat /sys/kernel/debug/mlx5/0000:03:00.0/diag_cnt/dump\n".to_owned();
    for number in numbers.into_iter().flatten() {
        dump += &format!("{number:04x},0000,00000001,{:016x}\n", number % 2);
    }
    let text = report(&dump).render(Format::Text);
    let below_head = text.lines().skip_while(|line| !line.starts_with("Counter ")).skip(1);
    assert_eq!(below_head.take_while(|line| !line.is_empty()).count(), 19, "{text}");
}

#[test]
fn wrapping_keeps_to_the_width_and_loses_no_word() {
    let report = report(&sick_node());
    for ascii in [false, true] {
        let mut style = Style::default();
        style.ascii = ascii;
        let whole = report.render_styled(Format::Text, &style);
        style.width = Some(80);
        let wrapped = report.render_styled(Format::Text, &style);
        assert!(whole.lines().any(|line| line.chars().count() > 80));
        assert!(wrapped.lines().all(|line| line.chars().count() <= 80), "{wrapped}");
        assert!(whole.split_whitespace().eq(wrapped.split_whitespace()));
    }
}

#[test]
fn dumps_that_only_their_files_name_are_of_one_host() {
    let side = |source| read("Port0,1:\nTxPkt 5\n", source, &Catalog::default());
    let compared = diff(side("before.txt"), side("after.txt"), &Config::default());
    assert_eq!((compared.hosts.len(), compared.problems), (1, Vec::new()));
}

fn brief() -> Style {
    let mut style = Style::default();
    style.brief = true;
    style
}

fn connectx(host: &str) -> String {
    let mut text = format!("# host : {host}\n");
    for (path, value) in mlx5_sysfs("mlx5_0", 200, 10_000_000_000, 0) {
        text += &format!("{path}:{value}\n");
    }
    text
}

/// What stands above the first port's part.
fn opening(text: &str) -> &str {
    &text[..text.find('╔').unwrap()]
}

#[test]
fn a_report_opens_with_the_fault_and_what_to_do() {
    let text = report(&sick_node()).render(Format::Text);
    let first_lines = text.lines().take(15).collect::<Vec<_>>().join("\n");
    for words in ["n1 hfi1_0:1: bit errors", "lane 2", "reseat"] {
        assert!(first_lines.contains(words), "{first_lines}");
    }
}

#[test]
fn several_hosts_open_with_all_their_faults_worst_first() {
    let mut text = connectx("fine");
    for number in 1..=300 {
        let drops = if number == 200 { 900 } else { 9 };
        text += &format!("# host : n{number}\nPort0,1:\nTxPkt 5\nSwLinkDown {drops}\n");
    }
    text += "# host : broken\nUnit0:\nRxRbufDataUncErr 1\n";
    for number in 1..=8 {
        text += &format!("pdsh@head: x{number}: ssh exited with exit code 255\n");
    }
    let rendered = report(&text).render(Format::Text);
    insta::assert_snapshot!("several-hosts", opening(&rendered));
    assert_eq!(rendered.matches("ssh exited").count(), 8);
}

#[test]
fn a_clean_verdict_says_when_little_was_judged() {
    let says = |text: &str, words: &str| {
        let full = report(text).render(Format::Text);
        let short = report(text).render_styled(Format::Text, &brief());
        for rendered in [full, short, fleet(text).render(Format::Text, &Style::default())] {
            let verdict = rendered.lines().find(|line| line.starts_with("  Verdict")).unwrap();
            assert!(verdict.contains(words), "{verdict}");
        }
    };
    let one_counter = "# host : n1\nPort0,1:\nSwLinkDown 1\n";
    says(one_counter, "most checks had no data on 1 port");
    says(&(connectx("g1") + one_counter), "most checks had no data on 1 port");
    says(&pcc_query(&[("PCC_CNP_COUNT", 0)]), "only congestion control");
    let unreadable = "mlx5_1/ports/1/counters/port_xmit_data:N/A (no PMA)\n";
    says(&(connectx("g1") + unreadable), "1 port not judged");

    let failed = report(&(connectx("g1") + "pdsh@head: g2: ssh exited with exit code 255\n"));
    let text = failed.render(Format::Text);
    assert!(opening(&text).contains("; 1 problem in the rest of the input"), "{text}");
    assert!(opening(&text).contains("g2: ssh exited"), "{text}");
}

#[test]
fn a_brief_report_has_a_few_lines_a_port() {
    let mut node = Node::opa100("n1", 2, 5);
    Fault::BadLane.plant(&mut node, 1, 1);
    let render = |text: &str| report(text).render_styled(Format::Text, &brief());
    insta::assert_snapshot!("brief", render(&node.dump()));
    insta::assert_snapshot!("brief-hosts", render(&(Node::cn5000("c1", 1).dump() + &node.dump())));
}

#[test]
fn only_omni_path_is_titled_hfi1stats_and_no_report_is_taken_for_a_dump() {
    for (text, title) in [
        (sick_node(), "hfi1stats Analysis Report"),
        (connectx("g1"), "hfilens Analysis Report"),
        (sick_node() + &connectx("g1"), "hfilens Analysis Report"),
    ] {
        for format in [Format::Text, Format::Markdown] {
            let rendered = report(&text).render(format);
            assert!(rendered.lines().take(2).any(|line| line.ends_with(title)), "{rendered}");
            assert!(problems(&rendered)[0].contains("this is a report"));
        }
    }
}

/// Host `nK` is cabled to port K of a switch. Links drop at the odd hosts, and at the switch's end
/// of the even ones.
fn cabled_hosts(hosts: u32) -> Input {
    let mut input = Input::new("own", &Catalog::default());
    for number in 1..=hosts {
        let host = PortName::of_host(&format!("n{number}"), "mlx5_0", 1);
        let switch = PortName::of_switch(Guid(0x100), "leaf01", number);
        let drops = 10 + u64::from(number);
        let [at_host, at_switch] = if number % 2 == 1 { [drops, 0] } else { [0, drops] };
        let counters = |drops| [("PortRcvPkts", 1_000_000), ("link_downed", drops)];
        input.add(Observation::of(host.clone()).cabled_to(switch.clone()), counters(at_host));
        input.add(Observation::of(switch).cabled_to(host), counters(at_switch));
    }
    input
}

#[test]
fn a_port_is_named_with_its_far_end_and_a_switchs_fault_opens_the_report() {
    let config = Config::default();
    let fabric = resolve(vec![cabled_hosts(2)]);
    let (report, fleet) = (Judge::new(&config).report(&fabric), Judge::new(&config).fleet(&fabric));
    let full = report.render(Format::Text);
    for text in [opening(&full), &fleet.render(Format::Text, &Style::default())] {
        assert!(text.contains("n1 mlx5_0:1 (cabled to leaf01 port 1): link drops"), "{text}");
        assert!(text.contains("At leaf01 port 2: link_downed 12"), "{text}");
        assert_eq!(text.matches("link_downed 11").count(), 1, "{text}");
    }
    let healthy = "mlx5_0:1 (cabled to leaf01 port 2)";
    assert!(full.contains(&format!("  {healthy}\n")));
    assert!(report.render_styled(Format::Text, &brief()).contains(healthy));
    assert!(fleet.render_html(&Style::default()).contains("(cabled to leaf01 port 2)"));
}

/// Totals and a comparison, with more conditions and sick ports than fit a screen.
fn sick_fabrics() -> [Fabric; 2] {
    let (mut before, mut after) = (String::new(), String::new());
    for (number, (mut node, fault)) in (0..).zip(simulate(20, 1, 1)) {
        before += &node.dump();
        node.run(600, number);
        if let Some(fault) = fault {
            fault.plant(&mut node, 0, number);
        }
        let counter = ["RxRbufDataUncErr", "RcvHdrOvr3", "RxICrcErr", "RcResend", "DcUnctblErr"];
        node.add(1, counter[number as usize % counter.len()], 1 << number);
        after += &node.dump();
    }
    // This host's second port is unused, and has a note.
    after +=
        "# host : u1\nPort0,1:\nTxPkt 5\nUnit1:\nRxRbufDataCorErr 1\nPort1,1:\nTxPkt 0\nRxPkt 0\n";
    after += &connectx("g1");
    // One of these lacks an adapter, which then has a finding and nothing else.
    for (host, adapters) in [("m1", 2), ("m2", 2), ("m3", 2), ("m4", 2), ("m5", 1)] {
        after += &format!("# host : {host}\n");
        for number in 0..adapters {
            after += &format!("/sys/class/infiniband/mlx5_{number}/ports/1/state:4: ACTIVE\n");
        }
    }
    after += &format!("# host : p1\n{}", pcc_query(&[("PCC_CNP_COUNT", 7)]));
    let input = |text, source| read_input(text, source, &Catalog::default());
    let later = vec![input(&after, "after"), cabled_hosts(10)];
    [resolve(later.clone()), resolve_since(vec![input(&before, "before")], later)]
}

/// The text without Markdown's escapes and bold type.
fn plain(rendered: String) -> String {
    rendered.replace("**", "").replace('\\', "")
}

fn items<'a>(value: &'a Value, name: &str) -> &'a [Value] {
    value[name].as_array().unwrap()
}

fn words<'a>(value: &'a Value, name: &str) -> &'a str {
    value[name].as_str().unwrap()
}

#[test]
fn every_finding_in_the_json_is_in_the_text() {
    let mut of_unused_ports = 0;
    for fabric in sick_fabrics() {
        let report = Judge::new(&Config::default()).report(&fabric);
        let json: Value = serde_json::from_str(&report.render(Format::Json)).unwrap();
        let mut findings = Vec::new();
        for port in items(&json, "hosts").iter().flat_map(|host| items(host, "ports")) {
            findings.extend(items(port, "findings"));
            if port["status"] == "unused" {
                of_unused_ports += items(port, "findings").len();
            }
        }
        assert!(findings.len() > 40);
        let of_cables = items(&json, "cables").iter().flat_map(|cable| items(cable, "findings"));
        for format in [Format::Text, Format::Markdown] {
            let full = plain(report.render(format));
            let short = plain(report.render_styled(format, &brief()));
            for name in ["message", "advice"] {
                for finding in &findings {
                    assert!(short.contains(words(finding, name)), "{finding}");
                }
                for finding in findings.iter().copied().chain(of_cables.clone()) {
                    assert!(full.contains(words(finding, name)), "{finding}");
                }
            }
        }
    }
    assert!(of_unused_ports > 0);
}

#[test]
fn a_finding_is_shown_though_no_check_ran_on_its_port() {
    let finding = crate::port("Port0,1:\nSwLinkDown 9\n").findings.remove(0);
    let mut report = report(&pcc_query(&[("PCC_CNP_COUNT", 0)]));
    report.hosts[0].ports[0].findings.push(finding.clone());
    let rendered = report.render(Format::Text);
    let (checks, summary) = rendered.split_once("3. Summary").unwrap();
    assert!(checks.contains(&finding.message) && checks.contains(&finding.advice), "{rendered}");
    assert!(summary.contains(finding.title), "{rendered}");
}

/// Whether the text names the port, alone or in a folded list such as `n[1-3,7] hfi1_0:1`.
fn names_port(text: &str, host: &str, label: &str) -> bool {
    let words: Vec<_> = text.split_whitespace().collect();
    for pair in words.windows(2).filter(|pair| pair[1].trim_end_matches([',', ':']) == label) {
        let hosts = hfilens_base::hosts::expand(pair[0]).unwrap_or_default();
        if hosts.into_iter().any(|name| String::from(name) == host) {
            return true;
        }
    }
    false
}

#[test]
fn every_finding_in_a_fleets_json_is_in_its_text() {
    for fabric in sick_fabrics() {
        let fleet = Judge::new(&Config::default()).fleet(&fabric);
        for (format, indent) in [(Format::Text, "\n   "), (Format::Markdown, "\n  - ")] {
            // This makes one line of each condition and all that stands below it.
            let text = plain(fleet.render(format, &Style::default())).replace(indent, " ");
            let is_told = |finding: &Finding, names_it: &dyn Fn(&str) -> bool| {
                let tells =
                    |line: &str| line.contains(finding.title) && line.contains(&finding.advice);
                text.lines().any(|line| tells(line) && names_it(line))
            };
            assert!(text.matches('→').count() > 10, "{text}");
            for host in &fleet.report.hosts {
                for port in &host.ports {
                    for finding in &port.findings {
                        let names_it = |line: &str| names_port(line, &host.host, &port.label);
                        assert!(is_told(finding, &names_it), "{} {finding:?}\n{text}", host.host);
                    }
                }
            }
            for cable in &fleet.report.cables {
                let host = cable.ends.iter().find_map(|end| end.host.as_deref()).unwrap();
                let names_it = |line: &str| {
                    line.contains(&format!("{host} mlx5_0 port 1"))
                        || names_port(line, host, "mlx5_0:1")
                };
                assert!(is_told(&cable.findings[0], &names_it), "{cable:?}\n{text}");
            }
        }
    }
}
