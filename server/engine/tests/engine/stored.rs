//! What users stored with a release opens whole in every later one. Add files for new formats; never edit these.

use hfilens_engine::{Catalog, Config, analyze, read};

use crate::findings;

#[test]
fn the_first_formats_still_open() {
    let catalog = Catalog::with_overrides(include_str!("../stored/schema-1.json")).unwrap();
    let config = Config::from_toml(include_str!("../stored/hfilens.toml")).unwrap();
    let report =
        analyze(&read(include_str!("../stored/format-1.hfi1stats"), "stored", &catalog), &config);
    assert_eq!(report.problems, []);
    let host = &report.hosts[0];
    assert_eq!(
        (host.host.as_str(), host.collected.as_deref()),
        ("node6.cluster.local", Some("2026-04-26T09:15:03Z"))
    );
    assert_eq!((host.uptime_s, host.ports[0].metrics.tx_bytes), (Some(2_198_400.21), Some(4e9)));
    assert_eq!(host.ports.iter().map(findings).collect::<Vec<_>>(), ["error hardware-errors", ""]);
}
