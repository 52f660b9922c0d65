//! Any bytes as the other things that are parsed: settings, a catalogue, a host list, and a file in
//! a folder, which may be an archive, UTF-16 or the record of a failure.

#![no_main]

use std::collections::HashSet;
use std::fs;

use hfilens_base::hosts::{self, HostName};
use hfilens_engine::internal::Excerpt;
use hfilens_engine::{Catalog, Config, Format, analyze, read};
use hfilens_store::{Earlier, FailureRecord, Request, Settings, judge_fleet};

/// Made up, for settings to act on.
const DUMP: &str = "# uptime : 1000 s\nUnit0:\nDcGoodLTP 9000000K\nDcTotCrc 70000\n\
    Port0,1:\nTxPkt 2000K\nTxWords 1000000K\nTxWait 900000K\nSwLinkDown 41\nRxNewErr1 5\n";
/// A list such as `n[1-99999]` is valid, and only slows the search.
const MAX_HOSTS: usize = 1000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(config) = Config::from_toml(&text) {
        analyze(&read(DUMP, "node1", &Catalog::default()), &config).render(Format::Text);
    } else if let Ok(catalog) = Catalog::with_overrides(&text) {
        analyze(&read(DUMP, "node1", &catalog), &Config::default()).render(Format::Text);
    } else if let Ok(names) = hosts::expand(&text) {
        fold_and_expand(&names);
    } else {
        read_from_a_folder(bytes);
    }
});

/// People paste a folded list into `scontrol`, so it must name the same hosts.
fn fold_and_expand(names: &[HostName]) {
    // Brackets can give the name `n1-n3`, which only hfilens would take for a range.
    let is_a_range = |name: &HostName| hosts::expand(name.as_str()) != Ok(vec![name.clone()]);
    if names.len() > MAX_HOSTS || names.iter().any(is_a_range) {
        return;
    }
    let again = hosts::expand(&hosts::fold(names.iter().map(HostName::as_str))).unwrap();
    assert_eq!(HashSet::<_>::from_iter(&again), HashSet::from_iter(names));
}

fn read_from_a_folder(bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    // A host that is in two files is read as a history.
    for name in ["n1.hfi1stats", "n1.fabric.failed"] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    for record in FailureRecord::of_sweeps_in(folder.path()) {
        record.fabric_ports();
    }
    let (paths, excerpt) = (&[folder.path().into()], &Excerpt::default());
    let request = Request { paths, earlier: Earlier::Read, excerpt };
    let report = judge_fleet(request, &Settings::default(), &|_, _| ()).unwrap().fleet.report;
    assert!(report.has_judged() || !report.problems.is_empty(), "dropped in silence");
}
