//! The `hfilens` command: one file for each subcommand, over the same engine as the language server.

mod analyze;
mod check;
mod collect;
mod diff;
mod drop_port1;
mod excerpt;
mod exit;
mod explain;
mod export;
mod fleet;
mod hosts;
mod interrupt;
mod messages;
mod options;
mod output;
mod thin;
mod watch;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::exit::Exit;

/// The system's allocator took a fifth of the time of `fleet`.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Explains network adapter counters, and tells which port is sick.
///
/// Reads hfi1stats, opainfo, opacapture and opareport (Omni-Path OPA100, Cornelis CN5000), and sysfs,
/// perfquery, ethtool, rdma, mlxlink, ibnetdiscover and ibqueryerrors (NVIDIA ConnectX, BlueField).
/// It finds out by itself which of them printed a file.
#[derive(Parser)]
#[command(name = "hfilens", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  hfi1stats | hfilens analyze -
  hfilens collect 'd[001-512]' --out dumps && hfilens fleet dumps
  hfilens fleet dumps --history
  hfilens diff before.hfi1stats after.hfi1stats
  hfilens explain TxWait

Exit status:
  0  done
  1  a finding at or above --fail-on
  2  nothing could be read or judged, or bad usage
  3  some file or host failed; the rest is reported";

#[derive(Subcommand)]
enum Command {
    Analyze(analyze::Args),
    Diff(diff::Args),
    Fleet(fleet::Args),
    Collect(collect::Args),
    Check(check::Args),
    Watch(watch::Args),
    Export(export::Args),
    Explain(explain::Args),
    DropPort1(drop_port1::Args),
    /// Run the language server on standard input and output
    Lsp {
        /// Some editors pass this; it is the only transport
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Print a completion script for a shell
    Completions {
        shell: clap_complete::Shell,
    },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Man {
        folder: std::path::PathBuf,
    },
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(error) => {
            messages::error(&format!("{error:#}"));
            ExitCode::from(Exit::Failed as u8)
        }
    }
}

fn run(command: Command) -> anyhow::Result<Exit> {
    match command {
        Command::Analyze(args) => analyze::run(&args),
        Command::Diff(args) => diff::run(&args),
        Command::Fleet(args) => fleet::run(&args),
        Command::Collect(args) => collect::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Watch(args) => watch::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::DropPort1(args) => drop_port1::run(&args),
        Command::Lsp { .. } => Ok(if hfilens_lsp::serve()? { Exit::Done } else { Exit::Finding }),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "hfilens", &mut script);
            output::print(|out| out.write_all(&script)).map(|()| Exit::Done)
        }
        Command::Man { folder } => {
            Ok(clap_mangen::generate_to(Cli::command(), folder).map(|()| Exit::Done)?)
        }
    }
}
