//! A program written against the first release, which names every item of its library.
//! It must keep compiling and passing: add to it, and never edit what is there.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;

use hfilens_engine::{
    Basis, Catalog, Change, Config, Device, Dump, Finding, Format, Hardware, Host, HostReport, How,
    Metrics, Port, PortReport, Problem, Quality, Reader, Reading, Readings, Report, Sample,
    SettingsError, Severity, Status, analyze, diff, explain, read,
};
use serde::Serialize;

const BEFORE: &str = "# host : n1\n# collected : 2026-04-26 09:00:00 UTC\n# uptime : 1000 s\n\
    KernIntr 5\nUnit0:\nDcTotCrc 0\nPort0,1:\nTxPkt 5\nTxWords 1000000K\nSwLinkDown 1\n";
const AFTER: &str = "# host : n1\n# collected : 2026-04-26 09:01:00 UTC\n# uptime : 1060 s\n\
    KernIntr 6\nUnit0:\nDcTotCrc 0\nPort0,1:\nTxPkt 9\nTxWords 2000000K\nSwLinkDown 9\n";

fn dump(text: &str) -> Dump {
    read(text, "a.txt", &Catalog::default())
}

#[test]
fn a_dump_is_a_tree_of_readings() {
    let dump: Dump = dump(BEFORE);
    let host: &Host = &dump.hosts[0];
    let (name, source): (&String, &String) = (&host.name, &host.source);
    assert_eq!((name.as_str(), source.as_str()), ("n1", "a.txt"));

    let samples: &Vec<Sample> = &host.samples;
    let sample = &samples[0];
    assert_eq!(sample.collected_unix_s(), Some(1_777_194_000_i64));
    assert_eq!((sample.uptime_s, sample.interval_s), (Some(1000.0_f64), None::<f64>));
    let driver: &Readings = &sample.driver;
    assert_eq!(driver.iter().map(|reading| reading.name()).collect::<Vec<_>>(), ["KernIntr"]);

    let devices: &Vec<Device> = &sample.devices;
    assert_eq!(devices[0].name, Some(String::from("hfi1_0")));
    assert!(devices[0].readings.get("DcTotCrc").is_some());

    let ports: &Vec<Port> = &devices[0].ports;
    assert_eq!(ports[0].number, Some(1_u8));
    let words: Reading<'_> = ports[0].readings.get("TxWords").unwrap();
    assert_eq!((words.value(), words.quality()), (Some(1_000_000_000_i128), Quality::Rounded));
}

#[test]
fn samples_stand_in_the_order_of_the_input() {
    let samples = dump(&format!("{AFTER}{BEFORE}")).hosts.remove(0).samples;
    assert_eq!([samples[0].uptime_s, samples[1].uptime_s], [Some(1060.0), Some(1000.0)]);
}

#[test]
fn what_a_program_changes_in_a_dump_is_what_is_judged() {
    let mut dump = dump(AFTER);
    let mut port = Port::default();
    port.number = Some(2);
    port.readings = dump.hosts[0].samples[0].devices[0].ports[0].readings.clone();
    let mut device = Device::default();
    device.name = Some("hfi1_7".into());
    device.readings = Readings::default();
    device.ports.push(port);
    let mut sample = Sample::default();
    sample.uptime_s = Some(50.0);
    sample.devices.push(device);
    dump.hosts[0].samples = vec![sample];
    dump.hosts[0].name = "renamed".into();
    dump.hosts[0].source = "elsewhere".into();
    dump.problems.push(Problem::new("mine", "a remark"));

    let report = analyze(&dump, &Config::default());
    let (host, port) = (&report.hosts[0], &report.hosts[0].ports[0]);
    assert_eq!((host.host.as_str(), host.source.as_str()), ("renamed", "elsewhere"));
    assert_eq!((port.device.as_deref(), port.port), (Some("hfi1_7"), Some(2)));
    assert_eq!((port.status, port.metrics.elapsed_seconds), (Status::Warning, Some(50.0)));
    assert_eq!(report.problems, dump.problems);
}

#[test]
fn a_reader_takes_pieces_and_is_used_again() {
    let mut reader = Reader::new(&Catalog::default());
    let mut all = Dump::default();
    for source in ["n1.txt", "n2.txt"] {
        reader.feed(b"SwLink");
        reader.feed(b"Down 9\nTxPkt x1\nRxPkt 1x\n");
        assert!(!reader.has_stopped());
        all.append(reader.finish(source));
    }
    assert_eq!(analyze(&all, &Config::default()).hosts.len(), 2);
    let problem: &Problem = &all.problems[0];
    let host: &Option<String> = &problem.host;
    assert_eq!((problem.source.as_str(), problem.line), ("n1.txt", Some(3_usize)));
    assert_eq!(problem.to_string(), format!("n1.txt:3: n1: {}", problem.message));
    assert_eq!(host.as_deref(), Some("n1"));
}

#[test]
fn a_report_has_every_field() {
    let report: Report = diff(dump(BEFORE), dump(AFTER), &Config::default());
    assert_eq!((report.worst(), report.has_judged()), (Some(Severity::Warning), true));
    assert_eq!(report.problems, Vec::<Problem>::new());
    for format in [Format::Text, Format::Markdown, Format::Json, Format::Line] {
        assert!(report.render(format).contains("link drops"));
    }

    let host: &HostReport = &report.hosts[0];
    assert_eq!((host.host.as_str(), host.source.as_str()), ("n1", "a.txt"));
    assert_eq!(host.collected, Some(String::from("2026-04-26T09:01:00Z")));
    assert_eq!((host.uptime_s, host.status), (Some(1060.0), Status::Warning));
    let change: &Change = &host.driver_changes.as_ref().unwrap()[0];
    assert_eq!((change.counter.as_str(), change.delta), ("KernIntr", Some(1_i128)));
    assert_eq!(change.how, How::Counted);

    let port: &PortReport = &host.ports[0];
    assert_eq!((port.device.clone(), port.port), (Some(String::from("hfi1_0")), Some(1_u8)));
    assert_eq!((port.hardware, port.status), (Hardware::Opa100, Status::Warning));
    assert_eq!((port.basis, port.suppressed), (Basis::Interval, 0_usize));
    let no_data: &Vec<&'static str> = &port.no_data;
    let changes: &Option<Vec<Change>> = &port.changes;
    assert!(no_data.contains(&"vl-share") && changes.as_ref().unwrap().len() == 3);

    let finding: &Finding = host.findings().next().unwrap();
    let (check, title): (&'static str, &'static str) = (finding.check, finding.title);
    let (message, advice): (&String, &String) = (&finding.message, &finding.advice);
    assert_eq!((check, title), ("link-stability", "link drops"));
    assert_eq!((finding.severity, finding.basis), (Severity::Warning, Basis::Interval));
    assert!(message.contains("SwLinkDown 8") && advice.contains("reseat"));
    assert_eq!(port.findings[0].counters, vec![String::from("SwLinkDown")]);

    let metrics: &Metrics = &port.metrics;
    assert_eq!([metrics.tx_bytes, metrics.tx_packets], [Some(4e9), Some(4.0)]);
    assert_eq!([metrics.avg_tx_packet_bytes, metrics.elapsed_seconds], [Some(1e9), Some(60.0)]);
    assert!(metrics.tx_gbps.is_some());
    let unknown: [Option<f64>; 10] = [
        metrics.rx_bytes,
        metrics.rx_packets,
        metrics.vl0_share,
        metrics.wait_seconds,
        metrics.wait_ratio,
        metrics.rx_gbps,
        metrics.lost_gbps,
        metrics.icrc_per_packet,
        metrics.bit_error_rate,
        metrics.nak_rate,
    ];
    assert_eq!(unknown, [Metrics::default().tx_bytes; 10]);
}

#[test]
fn settings_are_read_and_set() {
    let mut config: Config = Config::from_toml("hardware = 'cn5000'\ntick-bytes = 8").unwrap();
    assert_eq!((config.hardware, config.tick_bytes), (Some(Hardware::Cn5000), Some(8.0_f64)));
    config.interval_s = Some(5.0);
    let report = diff(dump("TxPkt 5\n"), dump("TxPkt 9\n"), &config);
    assert_eq!(report.hosts[0].ports[0].metrics.elapsed_seconds, Some(5.0));

    let json = r#"{"counters": [{"name": "TxWait", "advice": "Call us."}]}"#;
    let catalog: Catalog = Catalog::with_overrides(json).unwrap();
    let explained: Option<String> = explain("TxWait", &catalog);
    assert!(explained.unwrap().contains("Call us."));

    let error: SettingsError = Config::from_toml("\nnope = 1").unwrap_err();
    let as_error: &dyn Error = &error;
    assert_eq!(as_error.to_string(), format!("line {}: {}", error.line, error.message));
    assert_eq!("BlueField".parse::<Hardware>(), Ok::<_, String>(Hardware::ConnectX));
}

/// The variants in JSON, having checked that they are in rising order.
fn spelled<T: Copy + Debug + Ord + Serialize>(variants: &[T]) -> String {
    assert!(variants.is_sorted(), "{variants:?}");
    serde_json::to_string(variants).unwrap().replace(['"', '[', ']'], "")
}

#[test]
fn enums_keep_their_variants_order_and_spelling() {
    use Hardware::{Cn5000, ConnectX, Hfi1, Opa100};
    use How::{Ambiguous, Counted, Gauge, Reset, Wrapped};
    use Quality::{Exact, Rounded, Unreadable};
    use Status::{Note, Unused, Warning};

    assert_eq!(spelled(&[Basis::Total, Basis::Interval]), "total,interval");
    assert_eq!(
        spelled(&[Severity::Note, Severity::Warning, Severity::Error]),
        "note,warning,error"
    );
    assert_eq!(
        spelled(&[Unused, Status::Unknown, Status::Ok, Note, Warning, Status::Error]),
        "unused,unknown,ok,note,warning,error"
    );
    assert_eq!(
        spelled(&[Exact, Rounded, Quality::Saturated, Unreadable]),
        "exact,rounded,saturated,unreadable"
    );
    assert_eq!(
        spelled(&[Counted, Wrapped, Gauge, Ambiguous, How::Saturated, Reset]),
        "counted,wrapped,gauge,ambiguous,saturated,reset"
    );
    assert_eq!(
        spelled(&[Opa100, Cn5000, Hfi1, ConnectX, Hardware::Unknown]),
        "opa100,cn5000,unknown,connectx,unknown"
    );
    assert_eq!(serde_json::from_str::<Hardware>("\"hfi1\"").unwrap(), Hfi1);
    assert_eq!(format!("{} {:>5}", Status::from(Severity::Error), Severity::Note), "error  note");
    assert_eq!(HashSet::from([(Note, Severity::Note, Basis::Total, Opa100)]).len(), 1);
}

/// Checked by the compiler.
const _: fn() = || {
    use std::panic::{RefUnwindSafe, UnwindSafe};
    fn shared<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    fn serialised<T: Serialize>() {}
    fn compared<T: Eq>() {}
    fn copied<T: Copy>() {}
    fn sent<T: Debug + Send + Sync>() {}
    fn in_a_schema<T: schemars::JsonSchema>() {}
    shared::<(Catalog, Config, Dump, Host, Sample, Device, Port, Readings, Reading<'static>)>();
    shared::<(Report, HostReport, PortReport, Finding, Change, Metrics, Problem, SettingsError)>();
    serialised::<(Report, HostReport, PortReport, Finding, Change, Metrics, Problem)>();
    compared::<(Problem, SettingsError, Format)>();
    copied::<(Reading<'static>, Format)>();
    sent::<Reader>();
    in_a_schema::<Hardware>();
};
