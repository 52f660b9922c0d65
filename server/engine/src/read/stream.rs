//! One host's share of an input, as the parts that its tools printed.

use std::sync::Arc;

use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::names::{NameId, NameSet, Spelling};
use super::source_map::Span;
use super::wrappers::Command;
use crate::model::{Link, Quality};

/// A part stays small until it has more than this, so that a flood of headings costs little memory.
const FEW_ROWS: usize = 16;

#[derive(Debug, Default)]
pub(super) struct Stream {
    /// Several under a `clush -b` label; none when only the file's name tells.
    pub(super) hosts: Vec<String>,
    pub(super) origin: Origin,
    pub(super) parts: Vec<Part>,
    /// The part that rows go to.
    pub(super) open: Option<usize>,
    /// The last part of each tool and address in this epoch, for listings that come unsorted.
    pub(super) latest: FxHashMap<(Tool, Address), usize>,
    /// The RoCE port behind each network interface, which is all that `ethtool` names.
    pub(super) interfaces: FxHashMap<String, Address>,
    pub(super) earlier_epochs: Vec<Epoch>,
    pub(super) epoch: Epoch,
    pub(super) pending: Pending,
    /// The last visible command.
    pub(super) command: Arc<Command>,
    pub(super) last_name: NameId,
    /// A line number, counted from 1, and an error that a tool printed there.
    pub(super) error: Option<(usize, String)>,
    /// The same for the first line that meant nothing to any layout.
    pub(super) first_words: Option<(usize, String)>,
}

/// What named the host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    #[default]
    FileOrPrompt,
    Header,
    Label,
}

/// The stretch after a header or a watch-mode tick.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Epoch {
    pub(super) collected: Option<Timestamp>,
    pub(super) uptime_s: Option<f64>,
    /// Watch mode: seconds since it started, and since the tick before.
    pub(super) tick: Option<(f64, f64)>,
}

/// What a layout remembers from one line to the next.
#[derive(Debug, Default)]
pub(super) enum Pending {
    #[default]
    Nothing,
    /// `more` has printed the rule above a file's name.
    FileName,
    /// `head` or `more` has named a file, whose value comes next.
    FileValue { path: String, name: Span },
    /// `rdma` has printed a name, and mail has wrapped its value away.
    RdmaValue { id: NameId, name: Span },
    /// `ibstat` has named the adapter whose ports follow.
    Adapter(String),
    /// `opapmaquery` is listing this virtual lane.
    Lane(u32),
    /// Zeros that this `perfquery` prints without having asked the port.
    Unasked { wait: bool, errors: bool },
}

/// When two tools give a counter equally well, the earlier one here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Tool {
    Hfi1stats,
    PortStatus,
    Opainfo,
    PerfqueryExtended,
    SysfsExtended,
    Sysfs,
    Rdma,
    Perfquery,
    Ethtool,
    Ibstat,
    Ibstatus,
    Pcc,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Owner {
    Driver,
    Unit,
    #[default]
    Port,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Address {
    pub(super) owner: Owner,
    pub(super) device: Option<String>,
    pub(super) port: Option<u8>,
    /// Tells nameless devices apart.
    pub(super) alias: Option<String>,
}

impl Address {
    pub(super) fn driver() -> Self {
        Self { owner: Owner::Driver, ..Self::default() }
    }

    pub(super) fn unit(device: Option<String>) -> Self {
        Self { owner: Owner::Unit, device, ..Self::default() }
    }

    pub(super) fn port(device: Option<String>, port: Option<u8>) -> Self {
        Self { owner: Owner::Port, device, port, alias: None }
    }
}

/// One tool's output for one port, unit or driver.
#[derive(Debug)]
pub(super) struct Part {
    pub(super) tool: Tool,
    pub(super) address: Address,
    pub(super) epoch: usize,
    /// Where it starts, counted from 1.
    pub(super) line: usize,
    /// Where the command that printed it stands; 0 if none is visible.
    pub(super) command_line: usize,
    /// A heading or path opened it, so it is not a stray line that only looks like a counter.
    pub(super) is_headed: bool,
    /// Its cells have the tool's own spacing.
    pub(super) is_aligned: bool,
    pub(super) lid: Option<u32>,
    pub(super) link: Link,
    pub(super) names: Vec<NameId>,
    pub(super) values: Vec<u64>,
    pub(super) qualities: Vec<Quality>,
    seen: NameSet,
}

impl Part {
    #[inline]
    pub(super) fn has(&self, name: &Spelling) -> bool {
        self.seen.contains(name.canonical)
    }

    #[inline(always)]
    pub(super) fn push(&mut self, name: &Spelling, value: u64, quality: Quality) {
        let is_stuck = quality == Quality::Exact
            && name.sticks_at == Some(value)
            && self.tool != Tool::PerfqueryExtended;
        if self.values.len() == FEW_ROWS {
            self.make_room();
        }
        self.seen.insert(name.canonical);
        self.names.push(name.canonical);
        self.values.push(value);
        self.qualities.push(if is_stuck { Quality::Saturated } else { quality });
    }

    /// Grows in one step to the size of a whole section of hfi1stats.
    #[cold]
    fn make_room(&mut self) {
        let more = if self.address.owner == Owner::Unit { 512 } else { 128 } - FEW_ROWS;
        self.names.reserve(more);
        self.values.reserve(more);
        self.qualities.reserve(more);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty() && self.link == Link::default()
    }
}

impl Stream {
    pub(super) fn open_part(&mut self, tool: Tool, address: Address, line: usize, is_headed: bool) {
        // Someone at a prompt who met an error and then got an answer has dealt with it.
        if self.origin == Origin::FileOrPrompt
            && self.error.as_ref().is_some_and(|(at, _)| *at < self.command.line)
        {
            self.error = None;
        }
        if self.origin == Origin::FileOrPrompt && self.command.hides_hosts {
            let message = "this command does not say which host printed what, so the dumps are taken for one host's; \
                           use pdsh or `hfilens collect`";
            self.error.get_or_insert((self.command.line, message.into()));
        }
        if self.epoch.tick.is_some() && self.ends_the_watch(tool, &address) {
            self.begin_epoch(Epoch::default());
        }
        if self.epoch.tick.is_some() {
            self.latest.insert((tool, address.clone()), self.parts.len());
        }
        self.open = Some(self.parts.len());
        self.parts.push(Part {
            tool,
            address,
            epoch: self.earlier_epochs.len(),
            line,
            command_line: self.command.line,
            is_headed,
            is_aligned: false,
            lid: None,
            link: Link::default(),
            names: Vec::new(),
            values: Vec::new(),
            qualities: Vec::new(),
            seen: NameSet::default(),
        });
    }

    /// A tick lists the driver first and each section once, so anything else is totals again.
    fn ends_the_watch(&self, tool: Tool, address: &Address) -> bool {
        let Some(last) = self.parts.last().filter(|_| self.epoch_has_parts()) else {
            return tool != Tool::Hfi1stats;
        };
        tool != Tool::Hfi1stats
            || last.command_line != self.command.line
            || address.owner == Owner::Driver
            || self.latest.contains_key(&(tool, address.clone()))
    }

    pub(super) fn begin_epoch(&mut self, epoch: Epoch) {
        self.earlier_epochs.push(std::mem::replace(&mut self.epoch, epoch));
        self.latest.clear();
        self.open = None;
    }

    pub(super) fn epoch_has_parts(&self) -> bool {
        self.parts.last().is_some_and(|part| part.epoch == self.earlier_epochs.len())
    }

    /// Why this host gave no data or not all of it. A label or header with nothing under it is a
    /// failure too, provided that others like it have counters.
    pub(super) fn failure(&mut self, fruitful: &[Origin]) -> Option<(usize, String)> {
        let was_expected = self.origin != Origin::FileOrPrompt && fruitful.contains(&self.origin);
        self.error.take().or_else(|| {
            let (line, words) =
                self.first_words.take().filter(|_| was_expected && self.parts.is_empty())?;
            Some((
                line,
                format!(
                    "no counters came from this host{}{words}",
                    if words.is_empty() { "" } else { ": " }
                ),
            ))
        })
    }
}
