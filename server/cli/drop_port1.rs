//! `hfilens drop-port1`.

use std::path::PathBuf;

use anyhow::ensure;
use hfilens_engine::internal::without_port1;

use crate::exit::Exit;
use crate::options::SettingsArgs;
use crate::{messages, output};

/// Remove CN5000's unused port 1 from a dump; one with traffic or a warning always stays
#[derive(clap::Args)]
#[command(mut_arg("ascii", |ascii| ascii.help(output::ASCII_DOES_NOTHING)))]
#[command(after_help = "\
Examples:
  hfilens drop-port1 node01.hfi1stats > shorter.hfi1stats
  hfilens drop-port1 node01.hfi1stats --in-place")]
pub(crate) struct Args {
    /// The text of hfi1stats; - is standard input
    file: PathBuf,
    /// Change the file itself
    #[arg(long, conflicts_with = "output")]
    in_place: bool,
    #[command(flatten)]
    output: output::Args,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    ensure!(!args.in_place || args.file.as_os_str() != "-", "--in-place needs a file");
    let settings = args.settings.load(None)?;
    let source = args.file.display().to_string();
    let (text, droppable) = without_port1(
        &hfilens_store::read_whole(&args.file)?,
        &source,
        &settings.catalog,
        &settings.config_for(&args.file)?,
    );
    ensure!(
        !droppable.lines.is_empty(),
        "{source}: nothing to drop: {}",
        droppable.kept.join("; ")
    );
    for reason in &droppable.kept {
        messages::inform(&format!("{source}: {reason}"));
    }
    if args.in_place {
        output::replace_file(&args.file, |out| out.write_all(&text))?;
    } else {
        let inputs = args.settings.inputs(std::slice::from_ref(&args.file));
        args.output.write(&inputs, |out| out.write_all(&text))?;
    }
    messages::inform(&format!("{source}: removed {}", droppable.removed));
    Ok(Exit::Done)
}
