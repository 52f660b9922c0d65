//! Where a port's findings stand in a history of dated samples.

use hfilens_engine::{Config, Fleet, Format, Judge, PortReport, State, Status, Style};
use hfilens_testkit::{Node, Story, week_of_fleet};
use proptest::prelude::*;

use crate::properties::seeded;
use crate::{assert_close, fabric, fleet, port};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;
/// In an hour at 100 Gb/s, a bit error rate of 3e-11.
const BAD_HOUR: u64 = 11_000;
/// The seed of a load that waits too little for a note.
const LOAD: u64 = 2;

/// One host's samples.
struct Diary {
    node: Node,
    text: String,
}

impl Diary {
    fn new() -> Self {
        Self::of(Node::opa100("n1", 1, LOAD))
    }

    fn of(node: Node) -> Self {
        Self { text: node.dump(), node }
    }

    /// A step under load, in which this happens.
    fn step(mut self, seconds: u64, happening: impl FnOnce(&mut Node)) -> Self {
        self.node.run(seconds, LOAD);
        happening(&mut self.node);
        self.text += &self.node.dump();
        self
    }

    fn errors(self, seconds: u64, count: u64) -> Self {
        self.step(seconds, |node| node.add(0, "DcTotCrc", count))
    }

    fn clean(self, steps: usize, seconds: u64) -> Self {
        (0..steps).fold(self, |diary, _| diary.step(seconds, |_| {}))
    }

    /// The link runs, and carries nothing.
    fn idle(mut self, seconds: u64) -> Self {
        self.node.uptime_s += seconds;
        self.node.collected_s += seconds;
        self.node.add(0, "DcGoodLTP", seconds * 97_656_250);
        self.text += &self.node.dump();
        self
    }

    fn told(&self) -> String {
        told(&fleet(&self.text))
    }
}

/// OPA100 clears its link's counters as the link comes up.
fn reseat(node: &mut Node) {
    node.drop_link(0, 1);
    *node = node.clone().with(0, "DcTotCrc", 0).with(0, "DcGoodLTP", 1_000_000_000);
}

/// Such as `warning bit-errors new; drain`.
fn told(fleet: &Fleet) -> String {
    assert_eq!(fleet.report.problems, []);
    let mut words = states(&fleet.report.hosts[0].ports[0]);
    if !fleet.drain.is_empty() {
        words += "; drain";
    }
    words
}

fn states(port: &PortReport) -> String {
    let mut all = Vec::new();
    for finding in &port.findings {
        let json = serde_json::to_value(finding).unwrap();
        let word = |field: &str| json[field].as_str().unwrap_or("-").to_owned();
        let is_quiet = json["state"] == "ongoing" && json["quiet_seconds"].is_number();
        let state = if is_quiet { "quiet".into() } else { word("state") };
        all.push(format!("{} {} {state}", word("severity"), word("kind")));
    }
    all.join(", ")
}

#[test]
fn each_story_of_a_week_is_told() {
    let fleet = fleet(&week_of_fleet().concat());
    let told: Vec<_> = fleet.report.hosts.iter().map(|host| states(&host.ports[0])).collect();
    let serious_or_dated = |text: &String| {
        let kept = text.split(", ").filter(|one| !one.contains("frequent-waits"));
        kept.collect::<Vec<_>>().join(", ")
    };
    assert_eq!(
        told.iter().map(serious_or_dated).collect::<Vec<_>>(),
        [
            "",
            "warning bit-errors ongoing",
            "note bit-errors fixed",
            "warning bit-errors new",
            "note bit-errors rising",
            "note link-drops fixed",
            "warning credit-starvation new",
            "note host-rebooted fixed",
        ]
    );
    assert_eq!(fleet.drain, ["node02", "node04"]);
    insta::assert_snapshot!(fleet.render(Format::Text, &Style::default()));
    insta::assert_snapshot!(fleet.render_slurm());
}

#[test]
fn a_finding_has_its_dates() {
    let text: String = Story::Mended.week("n1").iter().map(Node::dump).collect();
    let json = serde_json::to_value(&port(&text).findings[0]).unwrap();
    assert_eq!(json["first_seen"], "2026-04-27T09:00:00Z");
    assert_eq!(json["last_seen"], "2026-04-29T09:00:00Z");
    assert_eq!(json["quiet_seconds"], 4.0 * DAY as f64);
}

#[test]
fn a_fault_is_fixed_only_after_a_clean_day_under_traffic() {
    let bad = || Diary::new().errors(HOUR, BAD_HOUR);
    assert_eq!(bad().clean(6, HOUR).told(), "warning bit-errors quiet; drain");
    assert!(port(&bad().clean(6, HOUR).text).findings[0].message.starts_with("Quiet for 6 h"));
    assert_eq!(bad().clean(24, HOUR).told(), "note bit-errors fixed");
    // A timer's days are not exact, and one a year has 23 hours.
    assert_eq!(bad().clean(1, 23 * HOUR).told(), "note bit-errors fixed");

    let idle = bad().idle(DAY).idle(DAY);
    assert_eq!(idle.told(), "warning bit-errors quiet; drain");
    assert!(port(&idle.text).findings[0].advice.contains("run traffic"));
    assert_eq!(idle.clean(1, HOUR).told(), "note bit-errors fixed");

    let config = Config::from_toml("[thresholds.history]\nfixed-seconds = 7200").unwrap();
    let sooner = Judge::new(&config).fleet(&fabric(&bad().clean(2, HOUR).text));
    assert_eq!(told(&sooner), "note bit-errors fixed");
}

#[test]
fn the_link_drop_of_a_repair_is_no_fault() {
    let mended =
        || Diary::new().errors(DAY, 24 * BAD_HOUR).errors(DAY, 24 * BAD_HOUR).step(DAY, reseat);
    assert_eq!(mended().told(), "warning bit-errors quiet");
    assert_eq!(mended().clean(1, DAY).told(), "note bit-errors fixed");
    // The repair did not help.
    assert_eq!(
        mended().errors(DAY, 24 * BAD_HOUR).told(),
        "warning bit-errors ongoing, note link-drops fixed; drain"
    );
    let flap = |node: &mut Node| node.drop_link(0, 9);
    assert_eq!(
        Diary::new().errors(DAY, 24 * BAD_HOUR).step(DAY, flap).told(),
        "warning link-drops new, note bit-errors fixed; drain"
    );
    assert_eq!(
        mended().clean(2, DAY).step(DAY, reseat).told(),
        "warning link-drops new, note bit-errors fixed; drain"
    );
}

#[test]
fn a_link_that_errs_and_then_keeps_dropping_was_not_repaired() {
    let drop_once = |node: &mut Node| node.drop_link(0, 1);
    let erred = || Diary::new().errors(HOUR, BAD_HOUR).clean(3, HOUR);
    assert_eq!(erred().step(HOUR, drop_once).told(), "warning bit-errors quiet");
    assert_eq!(
        erred().step(HOUR, drop_once).step(HOUR, drop_once).told(),
        "warning link-drops ongoing, warning bit-errors quiet; drain"
    );
}

#[test]
fn a_clock_that_jumps_ahead_fixes_nothing() {
    let jump = |node: &mut Node| node.collected_s += 2 * DAY;
    assert_eq!(
        Diary::new().errors(HOUR, BAD_HOUR).step(HOUR, jump).told(),
        "warning bit-errors quiet; drain"
    );
}

#[test]
fn old_totals_are_fixed_whatever_they_say() {
    let flapped = || Diary::of(Node::opa100("n1", 1, LOAD).with(0, "SwLinkDown", 40));
    assert_eq!(flapped().clean(1, DAY).told(), "note link-drops fixed");
    assert_eq!(flapped().clean(2, HOUR).told(), "warning link-drops quiet; drain");
    let again = flapped().step(DAY, |node| node.drop_link(0, 1));
    assert_eq!(again.told(), "warning link-drops ongoing; drain");
}

#[test]
fn a_reboot_costs_one_step() {
    let reboot = |node: &mut Node| {
        node.reboot(0);
        node.run(600, LOAD);
    };
    let diary = Diary::new().clean(2, DAY).step(DAY, reboot).clean(2, DAY);
    let metrics = port(&diary.text).metrics;
    assert_close(metrics.elapsed_seconds, 4.0 * DAY as f64);
    assert_close(metrics.tx_gbps, port(&Diary::new().clean(1, DAY).text).metrics.tx_gbps.unwrap());
    assert_eq!(
        diary.errors(DAY, 24 * BAD_HOUR).told(),
        "warning bit-errors new, note host-rebooted fixed; drain"
    );

    let bad_since_boot = Diary::new().clean(1, DAY).step(DAY, |node| {
        reboot(node);
        node.add(0, "DcTotCrc", BAD_HOUR);
    });
    assert_eq!(bad_since_boot.told(), "warning bit-errors new, note host-rebooted new; drain");
}

#[test]
fn bad_hours_stand_out_of_a_good_week() {
    let starve = |node: &mut Node| node.wait(0, 2000.0);
    let starved = Diary::new().clean(5, DAY).step(HOUR, starve).step(HOUR, starve).clean(3, HOUR);
    assert_eq!(starved.told(), "warning credit-starvation quiet");
    assert_eq!(starved.clean(1, DAY).told(), "note credit-starvation fixed");
}

#[test]
fn a_fault_that_no_one_step_has_enough_of_is_found() {
    let trickle = (0..6).fold(Diary::new(), |diary, _| diary.errors(10, 3));
    assert_eq!(trickle.told(), "warning bit-errors ongoing; drain");
    let one_a_day = |node: &mut Node| node.add(0, "DcUnctblErr", 1);
    let slow = Diary::new().step(DAY, one_a_day).step(DAY, one_a_day);
    assert_eq!(slow.told(), "warning uncorrectable-errors ongoing; drain");
    assert_eq!(slow.clean(1, DAY).told(), "note uncorrectable-errors fixed");
}

#[test]
fn the_short_step_of_a_collection_with_an_interval_does_not_end_a_fault() {
    let diary = Diary::new().clean(1, 10).clean(1, DAY).clean(1, 10);
    assert_eq!(
        diary.errors(DAY, 24 * BAD_HOUR).clean(1, 10).told(),
        "warning bit-errors new; drain"
    );
    // Such a collection alone is one measurement.
    assert_eq!(Diary::new().errors(10, 900).told(), "warning bit-errors -; drain");
}

fn infiniband(samples: &[(&str, &str, u64)]) -> String {
    let mut text = String::new();
    for (day, (state, rate, symbol_errors)) in (1_u64..).zip(samples) {
        text += &format!("# host : n1\n# collected : 2026-03-{day:02} 07:00:00 UTC\n");
        for file in [
            format!("state:{state}"),
            format!("rate:{rate}"),
            format!("counters/symbol_error:{symbol_errors}"),
            format!("counters/port_xmit_data:{}", day * 1_000_000_000_000),
        ] {
            text += &format!("/sys/class/infiniband/mlx5_0/ports/1/{file}\n");
        }
    }
    text
}

#[test]
fn a_links_state_has_its_history_too() {
    let whole = ("4: ACTIVE", "200 Gb/sec (4X HDR)", 0);
    let narrow = ("4: ACTIVE", "50 Gb/sec (1X HDR)", 0);
    let down = ("1: DOWN", "10 Gb/sec (4X SDR)", 0);
    for (samples, expected) in [
        (&[whole, whole, narrow][..], "warning link-narrowed new; drain"),
        (&[whole, narrow, narrow], "warning link-narrowed ongoing; drain"),
        (&[narrow, whole, whole], "note link-narrowed fixed"),
        (&[whole, down, whole], "note link-down fixed"),
        (&[whole, whole, down], "warning link-down new; drain"),
    ] {
        assert_eq!(told(&fleet(&infiniband(samples))), expected);
    }
}

#[test]
fn a_link_that_is_down_is_not_clean() {
    let at = |state, errors| (state, "200 Gb/sec (4X HDR)", errors);
    let samples =
        [at("4: ACTIVE", 0), at("4: ACTIVE", 900), at("1: DOWN", 900), at("1: DOWN", 900)];
    assert_eq!(
        told(&fleet(&infiniband(&samples))),
        "warning link-down ongoing, warning symbol-errors quiet; drain"
    );
}

#[test]
fn errors_that_come_back_after_each_nightly_clear_are_not_fixed() {
    let mut text = String::new();
    for day in 1..=4 {
        text += &format!("# host : n1\n# collected : 2026-03-0{day} 07:00:00 UTC\n");
        for (counter, value) in [
            ("port_xmit_data", (9 - day) * 1_000_000_000_000_u64),
            ("port_rcv_packets", (9 - day) * 1_000_000_000),
            ("port_rcv_errors", 5000 + 40 * day),
        ] {
            text += &format!("/sys/class/infiniband/mlx5_0/ports/1/counters/{counter}:{value}\n");
        }
    }
    let told = told(&fleet(&text));
    assert!(told.contains("corrupt-packets ongoing") && told.ends_with("drain"), "{told}");
}

#[test]
fn an_adapter_that_drops_out_of_a_history_is_missing() {
    let sample = |day: u64, units| {
        let mut node = Node::opa100("n1", units, LOAD);
        node.run(day * DAY, LOAD);
        node.dump()
    };
    let fleet = fleet(&[sample(1, 2), sample(2, 2), sample(3, 1), sample(4, 1)].concat());
    let gone = states(&fleet.report.hosts[0].ports[1]);
    assert!(gone.starts_with("warning adapter-missing ongoing"), "{gone}");
    assert_eq!(fleet.drain, ["n1"]);
}

#[test]
fn hosts_that_stopped_being_collected_are_stale_however_many_they_are() {
    let host = |name, days| {
        Diary::of(Node::opa100(name, 1, LOAD)).errors(DAY, 24 * BAD_HOUR).clean(days, DAY).text
    };
    let fleet = fleet(&[host("n1", 0), host("n2", 0), host("n3", 5)].concat());
    assert_eq!(fleet.stale, ["n1", "n2"]);
    assert!(fleet.render_slurm().contains("; not read since 2026-04-27'"));
}

#[test]
fn a_counter_that_is_stuck_is_never_fixed() {
    let stuck = ("4: ACTIVE", "200 Gb/sec (4X HDR)", 65_535);
    assert!(told(&fleet(&infiniband(&[stuck; 4]))).starts_with("warning symbol-errors ongoing"));
}

#[test]
fn errors_that_grow_are_rising_and_the_limits_day_is_told() {
    let daily =
        |counts: &[u64]| counts.iter().fold(Diary::new(), |diary, &count| diary.errors(DAY, count));
    // A day has 8.91e15 bits, so the limit is 8,910 errors: twice more threefold from 990.
    let tripling = port(&daily(&[110, 330, 990]).text);
    assert_eq!(states(&tripling), "note bit-errors rising");
    let json = serde_json::to_value(&tripling.findings[0]).unwrap();
    let reached: jiff::Timestamp = json["reaches_limit"].as_str().unwrap().parse().unwrap();
    let last_sample = tripling.findings[0].course.as_ref().unwrap().last_seen_unix_s();
    assert!((reached.as_second() - last_sample).abs_diff(2 * DAY as i64) < 3 * HOUR, "{reached}");

    for not_rising in
        [&[1, 3, 9][..], &[500, 500, 500], &[110, 330, 990, 400], &[2000, 110, 330, 990]]
    {
        assert_eq!(daily(not_rising).told(), "", "{not_rising:?}");
    }
    let again = daily(&[90_000, 0, 110, 330, 990]);
    assert_eq!(again.told(), "note bit-errors rising, note bit-errors fixed");
    // No hour has many more than the one before.
    let hourly = (0..96).fold(Diary::new(), |diary, hour| diary.errors(HOUR, 3_u64.pow(hour / 24)));
    assert_eq!(hourly.told(), "note bit-errors rising");
}

/// How many of 400 made-up ports, each with a week of these daily counts, are called rising.
fn called_rising(count_of_day: impl Fn(&mut fastrand::Rng, i32) -> f64) -> usize {
    let mut random = fastrand::Rng::with_seed(1);
    let mut text = String::new();
    for host in 0..400 {
        let mut errors = 0;
        for day in 0..8 {
            errors += count_of_day(&mut random, day) as u64;
            let good = (day as u64 + 1) * 8_437_500_000_000;
            text += &format!("# host : n{host}\n# collected : 2026-03-1{day} 07:00:00 UTC\n");
            text += &format!("Unit0:\nDcTotCrc {errors}\nDcGoodLTP {good}\n");
        }
    }
    let report = crate::report(&text);
    let courses =
        report.hosts.iter().flat_map(|host| host.findings()).flat_map(|found| &found.course);
    courses.filter(|course| course.state == State::Rising).count()
}

#[test]
fn errors_that_only_vary_are_seldom_called_rising() {
    // A factor between the two, evenly in its logarithm.
    let between =
        |random: &mut fastrand::Rng, low: f64, high: f64| low * (high / low).powf(random.f64());
    assert_eq!(called_rising(|random, _| between(random, 100.0, 200.0)), 0);
    let bursty = called_rising(|random, _| between(random, 10.0, 1000.0));
    let doubling = called_rising(|random, day| 20.0 * 2_f64.powi(day) * between(random, 0.8, 1.25));

    assert!(bursty <= 8 && doubling >= 380, "{bursty} and {doubling} of 400");
}

#[test]
fn a_mended_cable_is_no_outlier() {
    let mut text = String::new();
    for number in 1..=8 {
        let diary = Diary::of(Node::opa100(&format!("n{number}"), 1, LOAD));
        text += &diary.errors(DAY, if number == 1 { 900 * BAD_HOUR } else { 0 }).clean(2, DAY).text;
    }
    let fleet = fleet(&text);
    assert_eq!((told(&fleet), fleet.outliers.len()), ("note bit-errors fixed".into(), 0));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn what_is_in_the_last_step_is_always_a_present_fault_and_a_clean_day_ends_all(
        steps in prop::collection::vec((0..5, prop::sample::select(&[HOUR, DAY][..])), 1..6)
    ) {
        let mut diary = Diary::new();
        for &(happening, seconds) in &steps {
            diary = diary.step(seconds, |node| match happening {
                0 => node.add(0, "DcTotCrc", BAD_HOUR * seconds / HOUR),
                1 => node.drop_link(0, 9),
                2 => reseat(node),
                3 => {
                    node.reboot(0);
                    node.run(600, LOAD);
                }
                _ => {}
            });
        }
        if steps[steps.len() - 1].0 <= 1 {
            prop_assert!(diary.told().ends_with("drain"), "{}", diary.told());
        }
        let mended = port(&diary.clean(1, DAY).text);
        prop_assert!(mended.status <= Status::Note);
        for finding in &mended.findings {
            prop_assert_eq!(finding.course.as_ref().map(|course| course.state), Some(State::Fixed));
        }
    }
}
