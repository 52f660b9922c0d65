//! `hfilens explain`.

use anyhow::bail;
use hfilens_engine::{Format, explain_styled, near_names};

use crate::exit::Exit;
use crate::options::CatalogArgs;
use crate::output;

/// Say what a counter or a check means
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hfilens explain TxWait
  hfilens explain credit-starvation")]
pub(crate) struct Args {
    /// A counter, in any of its spellings, or a check
    #[arg(required = true, value_name = "COUNTER|CHECK")]
    name: Vec<String>,
    #[command(flatten)]
    output: output::Args,
    #[command(flatten)]
    catalog: CatalogArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let catalog = args.catalog.load()?;
    // Some names have spaces, and need no quotes.
    let name = args.name.join(" ");
    let Some(text) = explain_styled(&name, &catalog, Format::Text, &args.output.style()) else {
        match &near_names(&name, &catalog)[..] {
            [] => bail!("no counter or check is named {name}"),
            near => bail!("no counter or check is named {name}; did you mean {}?", near.join(", ")),
        }
    };
    args.output.write_text(args.catalog.file(), &text).map(|()| Exit::Done)
}
