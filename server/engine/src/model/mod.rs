//! What tools observed, and the fabric that those observations describe.

mod address;
mod cable_part;
mod card;
mod counter_list;
mod diagnosis;
mod excerpt;
mod fabric;
mod input;
mod kernel_log;
mod link;
mod observation;
mod period;
mod port_id;
mod problem;
mod readings;
mod series;
mod stamp;
mod subnet;
mod sweep;
mod values;
mod when;
mod wire;

pub(crate) use self::address::{Address, DeviceName, NodeKind};
pub use self::address::{Guid, PortName};
pub use self::cable_part::CablePart;
pub(crate) use self::card::{Card, PciAddress, chip_of};
pub(crate) use self::counter_list::{Class, CounterList, Index};
pub(crate) use self::diagnosis::{Diagnosis, Monitor};
pub use self::excerpt::{Excerpt, HostFilter};
pub use self::fabric::Fabric;
pub(crate) use self::fabric::{Adapter, Cable, CableEnd, Moment, Node, Port};
pub use self::input::Input;
pub(crate) use self::kernel_log::{Event, Message, Neighbour};
pub(crate) use self::link::{LaneSpeed, LineCode};
pub use self::link::{Lanes, Link, LinkState};
pub use self::observation::Observation;
pub(crate) use self::observation::{Origin, Tool};
pub(crate) use self::period::Period;
pub(crate) use self::port_id::PortId;
pub use self::problem::{Problem, ProblemKind};
pub(crate) use self::readings::Pair;
pub use self::readings::{Reading, Readings};
pub(crate) use self::series::{Entry, Joined, Series};
pub(crate) use self::stamp::Stamp;
pub(crate) use self::subnet::{PortNames, Subnet, Survey, SweptPort, Unlisted};
pub(crate) use self::sweep::{Gear, LoggedDrop, Mention, NodeName, Sighting, Sweep, SweepTool};
pub use self::values::Quality;
pub(crate) use self::values::{GrowingValues, Telling};
pub(crate) use self::when::{Gap, When};
pub(crate) use self::wire::{Speed, WhyDown, Wire};

/// The first line of each kind of report, by which a reader knows not to take one for a dump.
pub(crate) const ANALYSIS_TITLE: &str = "hfilens Analysis Report";
/// In place of that, when every port is Omni-Path's.
pub(crate) const HFI1STATS_TITLE: &str = "hfi1stats Analysis Report";
pub(crate) const FLEET_TITLE: &str = "hfilens Fleet Report";
