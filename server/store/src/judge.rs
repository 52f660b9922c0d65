//! Judges hosts on all cores, each under the `hfilens.toml` nearest to its file.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};

use hfilens_engine::internal::{self, Detail, Fleet};
use hfilens_engine::{Config, Dump, Host, HostReport, Report};
use rayon::prelude::*;

use crate::{Progress, Settings, SettingsFault, load};

/// Checks every host.
pub fn analyze(dump: &Dump, settings: &Settings, detail: Detail) -> Result<Report, SettingsFault> {
    judge_all(dump, settings, |host, config| internal::judge(host, config, detail))
}

/// Checks what changed on each host.
pub fn diff(
    before: Dump,
    after: Dump,
    settings: &Settings,
    detail: Detail,
) -> Result<Report, SettingsFault> {
    judge_all(&internal::pair_hosts(before, after), settings, |host, config| {
        internal::judge_changes(host, config, detail)
    })
}

/// Reads and compares the hosts in `paths`: on their totals, or on their changes `since` an earlier collection.
pub fn fleet(
    paths: &[PathBuf],
    since: Option<&Path>,
    settings: &Settings,
    progress: Progress<'_>,
) -> Result<Fleet, SettingsFault> {
    let config = settings.config_for(&paths[0])?;
    let mut dump = load(paths, &settings.catalog, progress);
    let report = if let Some(since) = since {
        diff(load(&[since.into()], &settings.catalog, progress), dump, settings, Detail::Brief)?
    } else {
        internal::one_entry_per_host(&mut dump);
        analyze(&dump, settings, Detail::Brief)?
    };
    Ok(Fleet::new(report, &config))
}

fn judge_all(
    dump: &Dump,
    settings: &Settings,
    judge: impl Fn(&Host, &Config) -> HostReport + Sync,
) -> Result<Report, SettingsFault> {
    fn folder(host: &Host) -> &Path {
        Path::new(&host.source).parent().unwrap_or(Path::new(""))
    }
    let mut configs = HashMap::new();
    for host in &dump.hosts {
        if let Entry::Vacant(vacant) = configs.entry(folder(host)) {
            vacant.insert(settings.config_for(folder(host))?);
        }
    }
    let hosts = dump.hosts.par_iter().map(|host| judge(host, &configs[folder(host)])).collect();
    Ok(internal::report_of(hosts, dump.problems.clone()))
}
