//! A program's own numbers, with switches and cables.

use hfilens_engine::{
    Blame, Catalog, Config, Fleet, Guid, Input, Judge, Observation, PortName, Status, resolve,
};

fn leaf(port: u32) -> PortName {
    PortName::of_switch(Guid(0x100), "leaf01", port)
}

fn judged(observations: Vec<(Observation, u64)>) -> Fleet {
    let mut input = Input::new("own", &Catalog::default());
    for (observation, drops) in observations {
        input.add(observation, [("PortRcvPkts", 1_000_000), ("link_downed", drops)]);
    }
    Judge::new(&Config::default()).fleet(&resolve(vec![input]))
}

#[test]
fn a_cable_has_the_findings_of_both_ends_and_a_switch_is_no_host() {
    let host = |name| PortName::of_host(name, "mlx5_0", 1);
    let fleet = judged(vec![
        (Observation::of(host("n1")).cabled_to(leaf(1)), 40),
        (Observation::of(leaf(1)).cabled_to(host("n1")), 0),
        (Observation::of(host("n2")), 0),
        (Observation::of(leaf(2)).cabled_to(host("n2")), 40),
        (Observation::of(host("n3")).cabled_to(leaf(3)), 0),
        (Observation::of(leaf(3)), 0),
        (Observation::of(host("n4")).cabled_to(leaf(4)), 0),
    ]);
    let status_of = |host: &str| {
        let mut cables = fleet.report.cables.iter();
        cables
            .find(|cable| cable.ends.iter().any(|end| end.host.as_deref() == Some(host)))
            .unwrap()
            .status
    };
    assert_eq!(fleet.report.cables.len(), 4);
    // Nobody has read the far end of the last.
    assert_eq!(
        ["n1", "n2", "n3", "n4"].map(status_of),
        [Status::Warning, Status::Warning, Status::Ok, Status::Unknown]
    );
    assert_eq!(fleet.report.hosts.len(), 4);
    assert_eq!(fleet.report.hosts[1].ports[0].far_end.as_ref().unwrap().port, Some(2));
    assert_eq!(fleet.report.hosts[0].ports[0].findings[0].blame, Blame::Link);
}

#[test]
fn a_port_is_followed_by_its_guid_when_its_adapter_is_renamed() {
    let seen = |device, time| {
        Observation::of(PortName::of_host("n1", device, 1)).with_guid(Guid(7)).at(time)
    };
    let fleet = judged(vec![(seen("mlx5_0", 1000), 0), (seen("ibp1s0", 1060), 2)]);
    let [port] = &fleet.report.hosts[0].ports[..] else { panic!("not one port") };
    assert_eq!((port.status, port.metrics.elapsed_seconds), (Status::Warning, Some(60.0)));
}
