//! The text format of Prometheus, written as it is made.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use hfilens_base::text::printable;

/// A metric. Names that end in `_total` are counters.
#[derive(Clone, Copy)]
pub(super) struct Family {
    pub(super) name: &'static str,
    pub(super) help: &'static str,
}

/// As they are printed between the braces.
#[derive(Clone, Default)]
pub(super) struct Labels(String);

impl Labels {
    /// An empty label is the same as none.
    pub(super) fn with(&self, name: &str, value: &str) -> Self {
        if value.is_empty() {
            return self.clone();
        }
        let comma = if self.0.is_empty() { "" } else { "," };
        Self([&self.0, comma, name, "=\"", &escaped(value), "\""].concat())
    }
}

/// Prometheus wants each family's series together, so they must be added together.
pub(super) struct Exposition<'a> {
    out: BufWriter<&'a mut dyn Write>,
    /// The name of the family that was added to last.
    latest: &'static str,
}

impl<'a> Exposition<'a> {
    pub(super) fn new(out: &'a mut dyn Write) -> Self {
        Self { out: BufWriter::with_capacity(64 << 10, out), latest: "" }
    }

    pub(super) fn add(
        &mut self,
        family: Family,
        labels: &Labels,
        value: impl Display,
    ) -> io::Result<()> {
        let Family { name, help } = family;
        if name != self.latest {
            self.latest = name;
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            writeln!(self.out, "# HELP {name} {help}\n# TYPE {name} {kind}")?;
        }
        match labels.0.as_str() {
            "" => writeln!(self.out, "{name} {value}"),
            labels => writeln!(self.out, "{name}{{{labels}}} {value}"),
        }
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn escaped(value: &str) -> Cow<'_, str> {
    let value = printable(value);
    if !value.contains(['\\', '"']) {
        return value;
    }
    value.replace('\\', r"\\").replace('"', "\\\"").into()
}
