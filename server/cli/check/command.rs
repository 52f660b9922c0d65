//! The options, and one run from start to end.

use std::path::{Path, PathBuf};
use std::time::Duration;

use hfilens_base::hosts::HostName;
use hfilens_collect::{Options, Transport};
use jiff::SignedDuration;

use super::judging::Rules;
use super::sample::{self, Sample, Unread};
use super::state::State;
use super::state_file::StateFile;
use super::step;
use super::verdict::Verdict;
use crate::exit::Exit;
use crate::options::{SettingsArgs, config_help, one_host, positive};
use crate::output;

/// Judge this node since the last run, in one line, for a scheduler's health check
#[derive(clap::Args)]
#[command(mut_arg("config", |config| config.help(config_help("--state, or a dump's folder if PATH is a file"))))]
#[command(after_help = "\
Examples:
  hfilens check --state /var/lib/hfilens
  hfilens check --state /var/lib/hfilens --reset
  hfi1stats | hfilens check - --state state --hold 10m

Exit status:
  0  no fault of this node's own; congestion is not one
  1  a fault in its link, adapter or software, now or within --hold
  2  no counters could be read, or bad usage
  3  no fault, but some input or the state could not be used")]
pub(crate) struct Args {
    /// One host's dump, or - for standard input [default: read this machine]
    path: Option<PathBuf>,
    /// The folder that keeps each host's last sample and faults
    #[arg(long, value_name = "DIR")]
    state: PathBuf,
    /// How long the check keeps failing after a fault was last seen, such as 90m, 2h or 0
    #[arg(long, value_name = "TIME", default_value = "1h", value_parser = hold_time)]
    hold: SignedDuration,
    /// After a repair: forget the faults, ports and counts so far, as on a first run
    #[arg(long)]
    reset: bool,
    /// The name to give this machine, such as its scheduler's [default: its host name]
    #[arg(long, value_name = "NAME", conflicts_with = "path", value_parser = one_host)]
    name: Option<HostName>,
    /// Leave out the kernel's log and mlxlink, which can take seconds
    #[arg(long, conflicts_with = "path")]
    quick: bool,
    /// Run the tools under sudo -n
    #[arg(long, conflicts_with = "path")]
    sudo: bool,
    /// Seconds that reading this machine may take
    #[arg(long, value_name = "S", default_value_t = 20.0, conflicts_with = "path", value_parser = positive)]
    timeout: f64,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    // A scheduler shows only the line, so whatever goes wrong must be in it.
    let verdict = check(args)
        .unwrap_or_else(|error| Verdict::unjudged(&args.fallback_name(), format!("{error:#}")));
    // The status must get through even if nobody reads the line.
    let _ = output::print(|out| writeln!(out, "{}", verdict.line()));
    Ok(verdict.exit())
}

fn check(args: &Args) -> anyhow::Result<Verdict> {
    let settings = args.settings.load(None)?;
    let config = settings.config_for(args.file().unwrap_or(&args.state))?;
    let rules = Rules { catalog: &settings.catalog, config: &config, hold: args.hold };
    let taken: Result<Sample, Unread> = match &args.path {
        Some(path) => Ok(sample::read(path, &rules)?),
        None => sample::collect(&args.options(), &rules)?,
    };

    let host = match &taken {
        Ok(sample) => sample.stated_host(),
        Err(unread) => Some(unread.host.as_str()),
    };
    let mut file = StateFile::open(&args.state, host);
    let mut state = file.load();
    let released = state.faults.len();
    if args.reset {
        state = State::new(host);
    }
    let mut verdict = match &taken {
        Ok(sample) => step::with_sample(sample, &mut state, &rules),
        Err(unread) => step::without_sample(unread, &mut state, &rules),
    };
    if file.save(&state) && args.reset {
        verdict.released = Some(released);
    }
    verdict.troubles.splice(0..0, file.into_troubles());
    Ok(verdict)
}

impl Args {
    fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|&path| path != "-")
    }

    /// For a run that fails before any input has named the host.
    fn fallback_name(&self) -> String {
        match (&self.name, &self.path) {
            (Some(name), _) => name.to_string(),
            (None, Some(path)) => sample::name_of(path),
            (None, None) => "localhost".into(),
        }
    }

    fn options(&self) -> Options {
        Options {
            transport: Transport::Local,
            own_name: self.name.clone(),
            timeout: Duration::from_secs_f64(self.timeout),
            sudo: self.sudo,
            is_quick: self.quick,
            ..Options::default()
        }
    }
}

/// A bare number is seconds, as in every other option.
fn hold_time(text: &str) -> Result<SignedDuration, String> {
    const LONGEST: SignedDuration = SignedDuration::from_hours(366 * 24);
    let time = match text.parse() {
        Ok(seconds) => Ok(SignedDuration::from_secs(seconds)),
        Err(_) => text.parse(),
    };
    match time {
        Ok(time) if (SignedDuration::ZERO..=LONGEST).contains(&time) => Ok(time),
        _ => Err("expected seconds, or a time such as 90m or 48h, of a year at most".into()),
    }
}
