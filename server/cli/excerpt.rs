//! The options that narrow `fleet` to a job's hosts and times, as Slurm prints them.

use anyhow::{Context, anyhow, bail, ensure};
use hfilens_base::hosts::expand;
use hfilens_base::text::{printable, written};
use hfilens_engine::internal::{Excerpt, HostFilter};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

#[derive(clap::Args)]
#[group(id = "excerpt-args")]
#[command(next_help_heading = "A job")]
pub(crate) struct Args {
    /// Only these hosts, such as d[001-016]
    #[arg(long, value_name = "LIST")]
    hosts: Option<String>,
    /// When the job started: RFC 3339, local time as Slurm prints it, or seconds since 1970
    #[arg(long, value_name = "TIME")]
    from: Option<String>,
    /// When the job ended; without --from, report as things stood at that time
    #[arg(long, value_name = "TIME")]
    to: Option<String>,
    /// Report on all the samples as one job, when you do not have its --from and --to
    #[arg(long)]
    job: bool,
}

/// Which end of a job a time is. Where clocks go back, a local time comes twice.
#[derive(Clone, Copy)]
enum End {
    Start,
    Finish,
}

impl Args {
    pub(crate) fn excerpt(&self) -> anyhow::Result<Excerpt> {
        let mut excerpt = Excerpt { is_job: self.job || self.from.is_some(), ..Excerpt::default() };
        if let Some(list) = &self.hosts {
            ensure!(
                list.trim() != "None assigned",
                "--hosts: that job has not been given nodes yet"
            );
            let hosts = expand(list).context("--hosts")?;
            excerpt.hosts = Some(HostFilter::new(hosts.into_iter().map(String::from)));
        }
        if let Some(text) = &self.from {
            ensure!(!is_still_to_come(text), "--from: that job has not started");
            excerpt.from = Some(time(text, End::Start).context("--from")?);
        }
        if let Some(text) = self.to.as_ref().filter(|text| !is_still_to_come(text)) {
            excerpt.to = Some(time(text, End::Finish).context("--to")?);
        }
        if let (Some(from), Some(to)) = (excerpt.from, excerpt.to) {
            ensure!(from <= to, "--from is after --to: {} and {}", written(from), written(to));
        }
        Ok(excerpt)
    }
}

/// As sacct, squeue and scontrol say it.
fn is_still_to_come(text: &str) -> bool {
    matches!(text.trim(), "Unknown" | "None" | "N/A")
}

fn time(text: &str, end: End) -> anyhow::Result<Timestamp> {
    let text = text.trim();
    let seconds = text.strip_prefix('@').unwrap_or(text);
    if let Ok(number) = seconds.parse::<i64>() {
        // 20260426 is a day to people, and a time in 1970 as a number.
        ensure!(
            seconds.len() >= 9,
            "{number} is too few seconds since 1970; write a day as 2026-04-26"
        );
        return Timestamp::from_second(number)
            .map_err(|_| anyhow!("{number} is too many seconds since 1970"));
    }
    // Reports and dumps spell the zone so.
    if let Ok(time) = text.replace(" UTC", "Z").parse() {
        return Ok(time);
    }
    let Ok(local) = text.parse::<DateTime>() else {
        bail!(
            "`{}` is not a time; write 2026-04-26T09:00:00Z, 2026-04-26T11:00:00 for local time, or seconds since 1970",
            printable(text)
        );
    };
    let zone = TimeZone::try_system()
        .context("this machine's time zone is not known; set TZ, or end the time in Z for UTC")?;
    let either = zone.to_ambiguous_timestamp(local);
    Ok(match end {
        End::Start => either.earlier()?,
        End::Finish => either.later()?,
    })
}
