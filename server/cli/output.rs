//! Results, which go to standard output or to a file.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use hfilens_engine::Style;

#[derive(clap::Args)]
#[group(id = "output-args")]
pub(crate) struct Args {
    /// Write to this file, atomically, instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Keep text to ASCII
    #[arg(long)]
    ascii: bool,
}

impl Args {
    pub(crate) fn style(&self) -> Style {
        let mut style = Style::default();
        style.color =
            self.file().is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        style.ascii = self.ascii;
        style.generated = Some(hfilens_store::now());
        style
    }

    /// `inputs` are never written over.
    pub(crate) fn write(
        &self,
        inputs: &[PathBuf],
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let Some(file) = self.file() else { return print(write) };
        let is_input = file.canonicalize().is_ok_and(|file| {
            inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == file))
        });
        anyhow::ensure!(!is_input, "{} is an input; give -o another file", file.display());
        replace_file(file, write)
    }

    pub(crate) fn write_text(&self, inputs: &[PathBuf], text: &str) -> anyhow::Result<()> {
        self.write(inputs, |out| out.write_all(text.as_bytes()))
    }

    fn file(&self) -> Option<&PathBuf> {
        self.output.as_ref().filter(|file| file.as_os_str() != "-")
    }
}

/// A reader that has seen enough, as `head` has, is no error.
pub(crate) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::new(AutoStream::always_ansi(io::stdout().lock()));
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(anyhow::Error::new(error).context("cannot write the output"))
        }
        _ => Ok(()),
    }
}

pub(crate) fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<()> {
    hfilens_store::write_atomically(path, write)
}
