//! One host's share of an input, as the parts that its tools printed.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::command::Command;
use super::failures::{Failures, Stage};
use super::kernel_logger::Logger;
use super::log::{Complaint, Log};
use super::names::NameId;
use super::part::Part;
use super::snapshot::Snapshot;
use super::span::Span;
use super::sweeps::{Draft, Sweeps};
use crate::catalog::Scope;
use crate::model::{Address, DeviceName, Origin, ProblemKind, SweepTool, Tool, When};

const HIDDEN_HOSTS: &str = "this command does not say which host printed what, so the dumps are \
    taken for one host's; use pdsh or `hfilens collect`";

#[derive(Debug, Default)]
pub(super) struct Stream {
    /// Several under a `clush -b` label; none when only the file's name tells.
    pub(super) hosts: Vec<Arc<str>>,
    pub(super) named_by: NamedBy,
    pub(super) parts: Vec<Part>,
    pub(super) sweeps: Sweeps,
    /// Present while the open sweep is a snapshot that has not ended.
    pub(super) snapshot: Option<Box<Snapshot>>,
    /// The part that rows go to.
    pub(super) open: Option<usize>,
    /// The last part of each tool and address in this stretch, for listings that come unsorted.
    pub(super) latest: FxHashMap<(Tool, Address), usize>,
    /// The network interface of each RoCE port.
    pub(super) interfaces: FxHashMap<Address, Arc<str>>,
    /// A stretch is what follows a header or a tick of watch mode. This is the present one's time.
    pub(super) when: When,
    earlier_stretches: Vec<When>,
    /// In watch mode, the seconds from its start to the present tick.
    pub(super) watch_s: Option<f64>,
    pub(super) pending: Pending,
    /// The last visible command.
    pub(super) command: Arc<Command>,
    /// The device that a script's heading names, for the output of `mlxlink` below it.
    pub(super) headed_device: Option<DeviceName>,
    /// How many devices it has hidden the names of so far.
    hidden_devices: u32,
    /// Of the last row of hfi1stats.
    pub(super) last_name: NameId,
    /// Of the last row that was read the quick way, in bytes.
    pub(super) row_length: usize,
    /// What a tool or a transport printed in place of counters.
    pub(super) failures: Failures,
    /// Present while the lines are those of a tool that is not read.
    pub(super) unread_tool: Option<String>,
    /// Such tools that the user has been told of.
    pub(super) reported_tools: Vec<String>,
    /// The text before the first path of a listing, if that is no known prefix.
    pub(super) strange_prefix: Option<String>,
    /// The user has been told of a prefix that is not understood.
    pub(super) has_reported_prefix: bool,
    /// Where the host is first named, counted from 1.
    pub(super) first_line: usize,
    /// The first line that meant nothing to any layout.
    pub(super) first_words: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum NamedBy {
    #[default]
    FileOrPrompt,
    Header,
    Label,
    /// The prefix of a job's launcher.
    Launcher,
    /// A log, to which many hosts write that nobody asked for counters.
    Log,
}

impl NamedBy {
    /// Whether a host that is named so was asked for its counters.
    pub(super) fn implies_a_request(self) -> bool {
        matches!(self, Self::Header | Self::Label | Self::Launcher)
    }
}

/// What a layout remembers from one line to the next.
#[derive(Debug, Default)]
pub(super) enum Pending {
    #[default]
    Nothing,
    /// `more` has printed the rule above a file's name.
    FileName,
    /// `head` or `more` has named a file, whose value comes next.
    FileValue {
        path: String,
        name: Span,
    },
    /// `rdma` has printed a name, and mail has wrapped its value away.
    RdmaValue {
        id: NameId,
        name: Span,
    },
    /// `ibstat` has named the adapter whose ports follow.
    Adapter(DeviceName),
    /// `ibv_devinfo` has named the adapter's maker, whose number for the model follows.
    Vendor(u32),
    PortInfo(PortInfo),
    /// The titles and keys that the open output of `mlxlink` has had.
    MlxlinkKeys(Vec<String>),
    /// A kernel message meant nothing, and mail may have wrapped the rest of it away.
    KernelMessage {
        logger: Logger,
        start: String,
        line: usize,
    },
    /// `opapmaquery` is listing this virtual lane.
    Lane(u32),
    /// Zeros that this `perfquery` prints without having asked the port.
    Unasked {
        wait: bool,
        errors: bool,
    },
}

/// What `ibportstate` has said that a port's settings allow, and which of its blocks is being read.
#[derive(Debug, Default)]
pub(super) struct PortInfo {
    pub(super) enabled_lanes: Option<u8>,
    pub(super) enabled_lane_gbps: f64,
    /// The vendor's own block, whose rows reuse the names.
    pub(super) is_in_extension: bool,
}

impl Stream {
    pub(super) fn new(hosts: Vec<Arc<str>>, named_by: NamedBy, first_line: usize) -> Self {
        Self { hosts, named_by, first_line, ..Self::default() }
    }

    pub(super) fn begin_command(&mut self, command: Arc<Command>) {
        self.unread_tool.clone_from(&command.unread_tool);
        self.command = command;
        self.hidden_devices = 0;
        self.headed_device = None;
        self.open = None;
        self.sweeps.close();
        self.pending = Pending::Nothing;
    }

    /// Starts a sweep, to which the next rows go.
    pub(super) fn open_sweep(&mut self, tool: SweepTool, log: &mut Log) -> &mut Draft {
        self.open = None;
        self.failures.forget_settled_by(&self.command);
        log.count_sweep();
        log.last_sweep_line = log.at.line + 1;
        let mut draft = Draft::new(tool, log.last_sweep_line, self.when.collected.or(log.logged));
        draft.is_partial = self.command.sweeping.as_ref().is_some_and(|asked| asked.is_partial);
        self.sweeps.begin(draft)
    }

    /// Whether no layout has taken any of its lines, but for a header.
    pub(super) fn is_blank(&self) -> bool {
        self.parts.is_empty()
            && self.sweeps.drafts.is_empty()
            && matches!(self.pending, Pending::Nothing)
    }

    pub(super) fn awaits_a_value(&self) -> bool {
        matches!(self.pending, Pending::FileValue { .. })
    }

    pub(super) fn fail(&mut self, stage: Stage, complaint: Complaint) {
        self.failures.add(stage, complaint, &self.command);
    }

    pub(super) fn begin_stretch(&mut self, when: When) {
        self.earlier_stretches.push(std::mem::replace(&mut self.when, when));
        self.watch_s = None;
        self.latest.clear();
        self.open = None;
    }

    /// Starts a part, to which the next rows go. `line` counts from 1.
    pub(super) fn open_part(&mut self, tool: Tool, address: Address, line: usize) -> &mut Part {
        if self.named_by == NamedBy::FileOrPrompt {
            self.failures.forget_settled_by(&self.command);
            if self.command.hides_hosts {
                let (kind, line) = (ProblemKind::Ambiguous, self.command.line);
                self.fail(Stage::Reading, Complaint { kind, line, message: HIDDEN_HOSTS.into() });
            }
        }
        self.sweeps.close();
        if self.when.is_tick() && self.ends_the_watch(tool, &address) {
            self.begin_stretch(When::default());
        }
        let place = self.parts.len();
        if self.when.is_tick() {
            self.latest.insert((tool, address.clone()), place);
        }
        let origin = Origin {
            stretch: self.earlier_stretches.len() as u32,
            line: line as u32,
            command_line: self.command.line as u32,
            ..Origin::default()
        };
        self.open = Some(place);
        self.parts.push(Part::new(tool, address, origin));
        &mut self.parts[place]
    }

    /// The address for a new part of a tool that does not name its device. In a loop over devices,
    /// each such part is another port, and not a later sample.
    pub(super) fn number_if_hidden(&mut self, mut address: Address) -> Address {
        if self.command.hides_devices && address.device.name().is_none() {
            self.hidden_devices += 1;
            address.device = DeviceName::Nth(self.hidden_devices);
        }
        address
    }

    /// A tick lists the driver first and each section once, so anything else is totals again.
    fn ends_the_watch(&self, tool: Tool, address: &Address) -> bool {
        if tool != Tool::Hfi1stats {
            return true;
        }
        let Some(last) = self.last_part_of_stretch() else { return false };
        last.origin.command_line as usize != self.command.line
            || address.scope == Scope::Driver
            || self.latest.contains_key(&(tool, address.clone()))
    }

    pub(super) fn last_part_of_stretch(&self) -> Option<&Part> {
        self.parts
            .last()
            .filter(|part| part.origin.stretch as usize == self.earlier_stretches.len())
    }

    pub(super) fn time_of(&self, origin: Origin) -> When {
        self.earlier_stretches.get(origin.stretch as usize).copied().unwrap_or(self.when)
    }
}
