//! Results, which go to standard output or to a file.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, ensure};
use hfilens_engine::Style;
use hfilens_store::{CATALOG_FILE, CONFIG_FILE};
use same_file::Handle;
use terminal_size::Width;

use crate::interrupt::{Interruptible, deferring_signals};

/// The help of `--ascii` for a command that passes its input's text on. Scripts may give it the flag.
pub(crate) const ASCII_DOES_NOTHING: &str = "Has no effect on this command";

#[derive(clap::Args)]
#[group(id = "output-args")]
pub(crate) struct Args {
    /// Write to this file, atomically, instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Use only ASCII characters in text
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
        // Pipes and files keep a finding on one line, for grep.
        if self.file().is_none()
            && let Some((Width(columns), _)) = terminal_size::terminal_size_of(io::stdout())
        {
            style.width = Some(columns.into());
        }
        style
    }

    /// `inputs` are never written over.
    pub(crate) fn write(
        &self,
        inputs: &[PathBuf],
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let Some(file) = self.file() else { return print(write) };
        let Ok(existing) = file.metadata() else { return replace_file(file, write) };
        // A device or a pipe cannot be replaced, and opening a pipe to identify it would wait.
        if !existing.is_file() {
            return append(file, write);
        }
        let target = Handle::from_path(file).ok();
        let is_target = |other: io::Result<Handle>| target.is_some() && other.ok() == target;
        let is_input = inputs.iter().any(|input| is_target(handle_of_input(input)));
        ensure!(!is_input, "{} is an input; give -o another file", file.display());
        let is_settings = file.ends_with(CATALOG_FILE) || file.ends_with(CONFIG_FILE);
        ensure!(!is_settings, "{} holds your settings; give -o another file", file.display());

        // The shell has opened these, perhaps with `>>`, and may write more to them.
        if is_target(Handle::stdout()) {
            print(write)
        } else if is_target(Handle::stderr()) || is_a_descriptor(file) {
            append(file, write)
        } else {
            replace_file(file, write)
        }
    }

    pub(crate) fn write_text(&self, inputs: &[PathBuf], text: &str) -> anyhow::Result<()> {
        self.write(inputs, |out| out.write_all(text.as_bytes()))
    }

    fn file(&self) -> Option<&PathBuf> {
        self.output.as_ref().filter(|file| file.as_os_str() != "-")
    }
}

/// What tells the file under any of its names. A pipe is not opened, since that would wait.
fn handle_of_input(input: &Path) -> io::Result<Handle> {
    if input == "-" {
        Handle::stdin()
    } else if input.is_file() {
        Handle::from_path(input)
    } else {
        Err(io::ErrorKind::InvalidInput.into())
    }
}

/// `/dev/fd/3` or `/proc/self/fd/3`.
fn is_a_descriptor(file: &Path) -> bool {
    file.starts_with("/dev/fd") || file.starts_with("/proc")
}

pub(crate) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    stream(AutoStream::always_ansi(io::stdout().lock()), write).context("cannot write the output")
}

fn append(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let written = File::options().append(true).open(path).and_then(|file| stream(file, write));
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn stream(out: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    match write(&mut out).and_then(|()| out.flush()) {
        // A reader that has seen enough, as `head` has, is no error.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Leaves the old file or the whole new one, and nothing else.
pub(crate) fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<()> {
    deferring_signals(|| {
        hfilens_store::write_atomically(path, |out| write(&mut Interruptible(out)))
    })
}
