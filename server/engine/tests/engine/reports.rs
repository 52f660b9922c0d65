//! The reports as users read them, and Drop Port 1.

use hfilens_engine::internal::without_port1;
use hfilens_engine::{Catalog, Config, Format, Style, diff, explain, export_csv, read};
use hfilens_testkit::{Fault, Node};

use crate::{fabric, fleet, report};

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

    for (text, reason) in [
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
