//! Where a cable's findings stand in a history of dated sweeps.

use hfilens_engine::internal::{Excerpt, HostFilter, resolve_excerpt};
use hfilens_engine::{Config, Fleet, Judge};
use hfilens_testkit::{FabricFault, MadeUpFabric};

use super::infiniband::{Fabric, Port, port};
use super::support::{ends, inputs, judged, text};

const DAY_S: u64 = 86_400;

fn sweep(day: usize, fabric: &Fabric, ports: &[(Port, &str)]) -> String {
    let header = format!("# collected : 2026-03-{:02} 07:00:00 UTC\n", day + 1);
    header + &fabric.ibnetdiscover() + &fabric.ibqueryerrors(ports)
}

fn history(days: &[String]) -> Fleet {
    judged(&days.iter().map(String::as_str).collect::<Vec<_>>())
}

/// The switch's end of `n1`'s cable counts these, day by day.
fn counting(days: &[&str]) -> Fleet {
    let of_day = |(day, counts): (usize, &&str)| match *counts {
        "" => sweep(day, &Fabric::sound(), &[]),
        counts => sweep(day, &Fabric::sound(), &[(port("leaf1", 1), counts)]),
    };
    history(&days.iter().enumerate().map(of_day).collect::<Vec<_>>())
}

/// Each finding of a cable, as `leaf1/1 n1 mlx5_0/1: warning cable-errors new`, and the hosts to drain.
fn told(fleet: &Fleet) -> String {
    assert_eq!(fleet.report.problems, []);
    let mut all = Vec::new();
    for cable in &fleet.report.cables {
        for finding in &cable.findings {
            let json = serde_json::to_value(finding).unwrap();
            let words = ["severity", "kind", "state"].map(|field| json[field].as_str().unwrap());
            all.push(format!("{}: {}", ends(cable), words.join(" ")));
        }
    }
    all.sort();
    all.extend(fleet.drain.iter().map(|host| format!("drain {host}")));
    all.join("; ")
}

#[test]
fn a_cables_errors_are_new_ongoing_or_fixed() {
    let (some, more) = ("SymbolErrorCounter 900", "SymbolErrorCounter 1800");
    let reseated = "SymbolErrorCounter 1800 LinkDownedCounter 1";
    for (days, expected) in [
        (&["", "", some][..], "warning cable-errors new; drain n1"),
        (&["", some, more], "warning cable-errors ongoing; drain n1"),
        (&[some, more], "warning cable-errors ongoing; drain n1"),
        (&["", some, more, more], "note cable-errors fixed"),
        (&["", some, more, reseated, reseated], "note cable-errors fixed"),
        // Cleared after the repair, which the first and the last sweep alone would not show.
        (&["", some, "", ""], "note cable-errors fixed"),
    ] {
        assert_eq!(told(&counting(days)), format!("leaf1/1 n1 mlx5_0/1: {expected}"), "{days:?}");
    }
    let report = text(&counting(&["", "", some]));
    assert!(report.contains("errors at the switch's end [new]"), "{report}");
    assert!(report.contains("History : 3 samples"), "{report}");
}

#[test]
fn a_cable_stays_gone_until_it_is_back() {
    let of = |present: &[bool]| {
        let fabric = |is_present| match is_present {
            true => Fabric::sound(),
            false => Fabric::sound().without(port("n1", 1)),
        };
        let days = present
            .iter()
            .enumerate()
            .map(|(day, &is_present)| sweep(day, &fabric(is_present), &[]));
        history(&days.collect::<Vec<_>>())
    };
    for (present, expected) in [
        (&[true, true, false][..], "warning cable-gone new; drain n1"),
        (&[true, false, false], "warning cable-gone ongoing; drain n1"),
        (&[false, true, false, false], "warning cable-gone ongoing; drain n1"),
        (&[true, false, false, true, true], "note cable-gone fixed"),
    ] {
        assert_eq!(told(&of(present)), format!("leaf1/1 n1 mlx5_0/1: {expected}"), "{present:?}");
    }
    let back = text(&of(&[true, false, false, true, true]));
    assert!(back.contains("Fixed: last seen 2026-03-03 07:00:00 UTC"), "{back}");
}

#[test]
fn a_hosts_later_dump_ends_a_gone_cable() {
    let days =
        [sweep(0, &Fabric::sound(), &[]), sweep(1, &Fabric::sound().without(port("n1", 1)), &[])];
    for (day, drain) in [(2, &["n1"][..]), (5, &[])] {
        let dump = format!(
            "# host : n1\n# collected : 2026-03-0{day} 07:00:00 UTC\n\
             /sys/class/infiniband/mlx5_0/ports/1/state:4: ACTIVE\n"
        );
        assert_eq!(history(&[&days[..], &[dump]].concat()).drain, drain);
    }
}

#[test]
fn an_infiniband_hosts_time_stalled_is_estimated_from_sweeps() {
    let fabric = MadeUpFabric::healthy(18, 1).with(&[FabricFault::SlowHost]);
    let [before, after] = [0, 60].map(|seconds| {
        let sample = fabric.at(seconds);
        format!(
            "{}$ ibqueryerrors --counters\n{}",
            sample.infiniband(),
            sample.ibqueryerrors_counters()
        )
    });
    let fleet = history(&[before, after]);
    let waits = fleet.report.hosts.iter().map(|host| host.ports[0].metrics.wait_seconds.unwrap());
    let most = waits.fold(0.0, f64::max);
    assert!((1.0..60.0).contains(&most), "{most}");
}

fn omni_path(faults: &[FabricFault], days: u64) -> Vec<String> {
    let fabric = MadeUpFabric::healthy(18, 1).with(faults);
    (0..=days).map(|day| fabric.at(day * DAY_S).snapshot()).collect()
}

#[test]
fn a_sound_fabric_has_nothing_to_tell_and_a_sick_one_has_each_fault_ongoing() {
    assert_eq!(told(&history(&omni_path(&[], 4))), "");
    let sick = history(&omni_path(&FabricFault::ALL, 3));
    let told = told(&sick);
    assert_eq!(told.matches(" ongoing").count(), 5, "{told}");
    assert_eq!(sick.drain, ["node03", "node05", "node07", "node12"]);
}

#[test]
fn a_job_is_told_the_link_that_it_waited_for() {
    let days = omni_path(&[FabricFault::SlowHost, FabricFault::SwitchEnd], 3);
    let all = history(&days);
    let victim = all.report.congestion[0].victims.iter().find_map(|end| end.host.clone()).unwrap();
    let excerpt = Excerpt {
        hosts: Some(HostFilter::new([victim.clone()])),
        from: "2026-04-27T00:00:00Z".parse().ok(),
        to: "2026-04-28T00:00:00Z".parse().ok(),
        is_job: true,
    };
    let days: Vec<_> = days.iter().map(String::as_str).collect();
    let job =
        Judge::new(&Config::default()).fleet(&resolve_excerpt(inputs("now", &days), &excerpt));
    let hosts = &job.job.as_ref().unwrap().hosts;
    assert_eq!(
        (hosts.len(), &hosts[0].host, hosts[0].covered_seconds),
        (1, &victim, Some(86_400.0))
    );
    let report = text(&job);
    assert!(report.contains("Yes: the network held it up"), "{report}");
    assert!(report.contains("seems to start at edge01 port 3 → node03 hfi1_0:1"), "{report}");
    // Another host's bad cable is not this job's.
    assert!(!report.contains("node07 hfi1_0:1 →"), "{report}");
}
