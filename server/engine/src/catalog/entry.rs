//! What the catalogue knows about one counter.

use schemars::JsonSchema;
use serde::Deserialize;

use super::blame::Blame;
use super::check_name::CheckName;
use super::hardware::Hardware;
use super::role::Role;

/// One counter, with its family's defaults filled in.
#[derive(Debug)]
pub(crate) struct Entry {
    /// Its place in the catalogue. An entry for one instance of `{n}` has its pattern's.
    pub(crate) id: usize,
    /// `{n}` stands for a lane, engine, ring or context number.
    pub(crate) name: String,
    pub(crate) aliases: Vec<String>,
    pub(crate) description: String,
    /// `None` for a user's counter that does not say; it stays wherever it was printed.
    pub(crate) scope: Option<Scope>,
    /// The adapters that have it; empty when any may.
    pub(crate) hardware: Vec<Hardware>,
    pub(crate) kind: Kind,
    pub(crate) unit: Unit,
    pub(crate) bits: u32,
    pub(crate) overflow: Overflow,
    pub(crate) max_per_second: Option<f64>,
    pub(crate) never_counts_on: Vec<Hardware>,
    pub(crate) roles: Vec<Role>,
    pub(crate) rank: u8,
    /// For a counter of data, the count of packets that is cleared together with it.
    pub(crate) packets: Option<String>,
    pub(crate) blame: Blame,
    pub(crate) check: Option<CheckName>,
    pub(crate) matters: String,
    pub(crate) advice: String,
    /// In place of advice that asks for a second snapshot, once two show that it grows.
    pub(crate) advice_when_growing: Option<String>,
    /// The advice is a user's, and so outranks what a check would say.
    pub(crate) has_users_advice: bool,
    pub(crate) confidence: Confidence,
    pub(crate) source: String,
}

impl Entry {
    /// Whether it is Omni-Path's. `None` when any adapter may have it.
    pub(crate) fn is_omni_path(&self) -> Option<bool> {
        self.hardware.first().map(|hardware| hardware.is_omni_path())
    }

    /// Sorts the counters of one role, best first.
    pub(crate) fn preference(&self) -> (u8, usize) {
        (self.rank, self.id)
    }

    /// The description, for the instance with this number.
    pub(crate) fn describe(&self, index: Option<u32>) -> String {
        let number = index.map_or("n".into(), |index| index.to_string());
        self.description.replace("{n}", &number)
    }

    /// The largest value that the register holds.
    pub(crate) fn ceiling(&self) -> u64 {
        u64::MAX >> (64 - self.bits)
    }
}

/// Where the counter is printed. Checks find it in either a unit or its port.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Scope {
    Driver,
    Unit,
    Port,
}

/// What a non-zero value says. It decides the colour, and some findings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    /// Data or packets moved.
    Traffic,
    /// Normal activity.
    Info,
    /// A level that rises and falls.
    Gauge,
    /// Something waited inside the host.
    Wait,
    /// The fabric pushed back.
    Congestion,
    /// Something was repeated, and then worked.
    Retry,
    /// Named like an error, yet non-zero on healthy nodes.
    Routine,
    /// Something was lost or refused. Any count is at least a note.
    Error,
    /// The chip repaired a fault of its own. Any count is a note.
    CorrectedHwError,
    /// The chip failed. Any count is an error.
    FatalHwError,
    /// A setting or a fact about the link: explained, but not a reading.
    Setting,
}

/// What one count is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Unit {
    Events,
    Packets,
    Frames,
    Messages,
    Requests,
    Completions,
    Descriptors,
    Interrupts,
    Contexts,
    Symbols,
    Bits,
    Bytes,
    Megabytes,
    /// The adapter's `word_bytes`.
    Words,
    /// 8 bytes.
    Flits,
    /// The adapter's `port_data_bytes`.
    PortData,
    /// Link transfer packets.
    Ltps,
    /// The adapter's `wait_cycle_ps`.
    Cycles,
    /// The time that 8 bytes take on the link.
    FlitTimes,
    /// The adapter's `tick_bytes` not sent.
    Ticks,
    Microseconds,
    Percent,
    Unknown,
    None,
}

impl Unit {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Events => "events",
            Self::Packets => "packets",
            Self::Frames => "frames",
            Self::Messages => "messages",
            Self::Requests => "requests",
            Self::Completions => "completions",
            Self::Descriptors => "descriptors",
            Self::Interrupts => "interrupts",
            Self::Contexts => "contexts",
            Self::Symbols => "symbols",
            Self::Bits => "bits",
            Self::Bytes => "bytes",
            Self::Megabytes => "megabytes",
            Self::Words => "4-byte words",
            Self::Flits => "8-byte flits",
            Self::PortData => "4-byte words (8-byte flits on Omni-Path)",
            Self::Ltps => "link transfer packets",
            Self::Cycles => "clock cycles",
            Self::FlitTimes => "flit times",
            Self::Ticks => "ticks",
            Self::Microseconds => "microseconds",
            Self::Percent => "percent",
            Self::Unknown => "not documented",
            Self::None => "none",
        }
    }
}

/// What happens at the top of the register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Overflow {
    /// It starts again from zero.
    Wraps,
    /// It stays at its ceiling.
    Saturates,
    /// No source says which.
    Unknown,
    /// It is never reached.
    None,
}

/// How well the meaning is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Confidence {
    /// Read in the source of the driver or tool.
    Source,
    /// Seen in the values of real nodes.
    Measured,
    /// Taken from the vendor's documents.
    Vendor,
    /// Inferred from the name of the counter or its register.
    Name,
    /// The vendor's documents disagree.
    Disputed,
    /// No source explains it.
    Unknown,
}
