//! `hfilens explain`.

use hfilens_engine::{Catalog, Format, Style, explain_styled, near_names};
use itertools::Itertools;

use crate::exit::Exit;
use crate::options::CatalogArgs;
use crate::{messages, output};

/// A name without quotes is looked for in at most this many arguments.
const MAX_WORDS: usize = 8;
const DIVIDER: &str = "\n---\n\n";

/// Say what counters or checks mean
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hfilens explain TxWait
  hfilens explain credit-starvation
  hfilens explain DcTotCrc SwLinkDown Link Qual Indicator")]
pub(crate) struct Args {
    /// Counters, in any of their spellings, or checks
    #[arg(required = true, value_name = "COUNTER|CHECK")]
    names: Vec<String>,
    #[command(flatten)]
    output: output::Args,
    #[command(flatten)]
    catalog: CatalogArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let catalog = args.catalog.load()?;
    let style = args.output.style();
    let mut explanations = Vec::new();
    let mut unknown = Vec::new();
    let mut words = &args.names[..];
    while !words.is_empty() {
        let length = match longest_known(words, &catalog, &style) {
            Some(known) => {
                explanations.push(known.explanation);
                known.length
            }
            None => {
                let length = length_of_unknown(words, &catalog, &style);
                unknown.push(words[..length].join(" "));
                length
            }
        };
        words = &words[length..];
    }

    if !explanations.is_empty() {
        args.output.write_text(args.catalog.file(), &explanations.iter().unique().join(DIVIDER))?;
    }
    for name in &unknown {
        let offer = match &near_names(name, &catalog)[..] {
            [] => String::new(),
            near => format!("; did you mean {}?", near.join(", ")),
        };
        messages::error(&format!("no counter or check is named {name}{offer}"));
    }
    Ok(if unknown.is_empty() { Exit::Done } else { Exit::Failed })
}

/// A name at the start of some words.
struct Known {
    /// In words.
    length: usize,
    explanation: String,
}

/// Some names have spaces, and need no quotes, so the longest one that fits is meant.
fn longest_known(words: &[String], catalog: &Catalog, style: &Style) -> Option<Known> {
    for length in (1..=words.len().min(MAX_WORDS)).rev() {
        let name = words[..length].join(" ");
        if let Some(explanation) = explain_styled(&name, catalog, Format::Text, style) {
            return Some(Known { length, explanation });
        }
    }
    None
}

/// Unknown words are one name if they look like a name of as many words: `Link Qual Indicatr` is
/// one mistake, and not three.
fn length_of_unknown(words: &[String], catalog: &Catalog, style: &Style) -> usize {
    let mut longest = 1;
    for length in 2..=words.len().min(MAX_WORDS) {
        if longest_known(&words[length - 1..], catalog, style).is_some() {
            break;
        }
        let near = near_names(&words[..length].join(" "), catalog);
        if near.iter().any(|name| name.split(' ').count() == length) {
            longest = length;
        }
    }
    longest
}
