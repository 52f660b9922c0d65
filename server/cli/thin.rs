//! `collect`'s options that delete old snapshots.

use std::num::NonZeroU16;
use std::path::Path;

use anyhow::ensure;
use hfilens_base::text::{bytes, grouped, plural, printable};
use hfilens_store::{Retention, Thinned};

/// A folder that cannot be written gives a warning for each of its files.
const MAX_WARNINGS: usize = 3;

#[derive(clap::Args)]
#[command(next_help_heading = "History")]
pub(crate) struct ThinArgs {
    /// Keep only one snapshot a day for each host, of those in .history that are older than this
    #[arg(long, value_name = "DAYS", value_parser = days)]
    thin: Option<NonZeroU16>,
    /// Delete the snapshots in .history that are older than this, except each host's newest there
    #[arg(long, value_name = "DAYS", value_parser = days)]
    forget: Option<NonZeroU16>,
}

impl ThinArgs {
    /// `None` unless something is to be deleted.
    pub(crate) fn retention(&self) -> anyhow::Result<Option<Retention>> {
        match (self.thin, self.forget) {
            (None, None) => return Ok(None),
            (Some(thin), Some(forget)) => ensure!(
                thin <= forget,
                "--forget {forget} would delete what --thin {thin} keeps; give --forget more days"
            ),
            _ => {}
        }
        Ok(Some(Retention { thin_after_days: self.thin, forget_after_days: self.forget }))
    }
}

pub(crate) fn summary(thinned: &Thinned, folder: &Path) -> String {
    let line = format!(
        "Deleted {} ({}) from the history of {}, and kept {}",
        plural(thinned.deleted, "earlier snapshot"),
        bytes(thinned.bytes as f64),
        folder.display(),
        grouped(thinned.kept as u64)
    );
    format!("{}\n", printable(&line))
}

pub(crate) fn complaints(thinned: &Thinned) -> Vec<String> {
    let mut complaints: Vec<_> = thinned.warnings.iter().take(MAX_WARNINGS).cloned().collect();
    if thinned.warnings.len() > MAX_WARNINGS {
        let more = thinned.warnings.len() - MAX_WARNINGS;
        complaints.push(format!("and {more} more in the history; --format json lists all"));
    }
    complaints
}

fn days(text: &str) -> Result<NonZeroU16, String> {
    text.parse().map_err(|_| "expected a whole number of days, from 1 to 65535".into())
}
