//! The conditions that checks find, each with its title and where its cause lies.

use serde::Serialize;

use crate::catalog::Blame;

/// A condition. In JSON it is spelled like `bit-errors`, and the spelling never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FindingKind {
    /// The counts of data and packets cannot cover the same time.
    ImpossiblePacketSize,
    /// A fabric tool, or the link coming up anew, set some counters back.
    CountersCleared,
    /// The host rebooted between the samples.
    HostRebooted,
    /// Every total fell while the host stayed up.
    DriverReloaded,
    /// Every total fell, and nothing says why.
    CountersRestarted,
    /// A counter is full, and no longer counts.
    CounterStuck,
    /// The port spends much of its time waiting for credit.
    CreditStarvation,
    /// It waits for much of the time in which it has data to send.
    FrequentWaits,
    /// It waits, on a link of unknown rate.
    BandwidthLost,
    /// One virtual lane waits far more than it sends.
    OneLaneWaits,
    /// Kernel senders often sleep before a packet reaches the link.
    DriverWaits,
    /// Packets arrive damaged.
    CorruptPackets,
    /// Packets arrive malformed.
    ReceiveErrors,
    /// Packets break the link's settings.
    LinkSettingsDisagree,
    /// The peer sends more than it has credit for.
    BufferOverruns,
    /// This host sends with a partition key that it may not use.
    SendsRefused,
    /// Another host does.
    PacketsRefused,
    /// The driver discards packets.
    SoftwareDrops,
    /// A process does not empty its receive queue.
    ReceiveOverflow,
    /// An error counter that no formula covers is above zero.
    ErrorsCounted,
    /// Peers refuse much of what is sent.
    ManyNaks,
    /// Packets go missing on the way in.
    InboundLoss,
    /// Peers do not answer in time.
    Timeouts,
    /// Packets have to be sent again.
    Resends,
    /// Connections failed after every retry.
    RetriesExceeded,
    /// Messages come before a receive buffer is ready.
    ReceiverNotReady,
    /// Requests failed, other than at teardown.
    FailedCompletions,
    /// The link corrupts bits.
    BitErrors,
    /// The link could not repair its errors.
    UncorrectableErrors,
    /// Symbols cannot be decoded.
    SymbolErrors,
    /// Ethernet frames arrive with a bad CRC.
    CrcErrors,
    /// Forward error correction is at work, and loses no data.
    CorrectedBits,
    /// The link goes down and comes back.
    LinkDrops,
    /// It retrains without going down.
    LinkRecoveries,
    /// It is down.
    LinkDown,
    /// It carried nothing at all, not even its own idle packets.
    LinkSilent,
    /// It is slower than in an earlier sample.
    LinkRateFell,
    /// It runs on fewer lanes than are enabled.
    LinkNarrowed,
    /// Its lanes run slower than is enabled.
    LinkSlowed,
    /// Omni-Path grades it low.
    PoorLinkQuality,
    /// None of the host's ports works.
    NoPortInUse,
    /// The link is up, and no fabric manager has activated it.
    PortNotActive,
    /// The adapter's logic or memory failed.
    HardwareFault,
    /// The adapter repaired faults of its own.
    CorrectedHardwareErrors,
    /// RoCE's congestion control is at work.
    CongestionSignalled,
    /// It acts too late to prevent loss.
    CongestionWithLoss,
    /// This host does not slow down when told to.
    NoticesIgnored,
    /// The switch holds this host back.
    PausedBySwitch,
    /// This host cannot keep up.
    PausingSwitch,
    /// Programmable congestion control received notices.
    PccNotices,
    /// Its program cannot keep up with its events.
    PccEventsLost,
    /// Its probes are dropped.
    PccProbesDropped,
    /// A count is far above that of like ports.
    Outlier,
    /// The link is slower than like ports.
    SlowerThanPeers,
    /// Frames arrive faster than the host takes them from the adapter.
    AdapterBufferFull,
    /// Frames find the driver's receive ring full.
    ReceiveRingFull,
    /// The PCIe link is narrower or slower than the adapter can do.
    PcieSlowed,
    /// The PCIe link has errors.
    PcieErrors,
    /// The PCIe link stalls.
    PcieStalls,
    /// The adapter's firmware finds fault with the link.
    FirmwareComplaint,
    /// Too little light arrives, or too much.
    LightOutOfRange,
    /// The module is too hot, or too cold.
    ModuleTemperature,
    /// The module reports a fault, or was switched off.
    ModuleFault,
    /// The link's two ends could not agree on a link.
    TrainingFailed,
    /// The kernel logged why the link went down.
    LinkDownReason,
    /// The kernel logged errors of the link.
    LinkErrorsLogged,
    /// The adapter is too hot.
    AdapterOverheated,
    /// The adapter or its firmware stopped.
    AdapterFailure,
    /// The driver logged an error that it can recover from.
    DriverComplaint,
    /// RDMA traffic is not on the priority that has flow control.
    RdmaWithoutPfc,
    /// The host lacks an adapter that it should have.
    AdapterMissing,
    /// A port that should be in use has never carried traffic.
    PortIdle,
    /// The firmware is unlike that of the model's other adapters.
    FirmwareDiffers,
    /// It is not the version that the site expects.
    UnexpectedFirmware,
    /// The link's rate is not the one that the site expects.
    UnexpectedRate,
    /// More ports are active than the site expects.
    MorePortsThanExpected,
    /// One end of a cable, or both, receives a bad signal.
    CableErrors,
    /// A cable that was up in an earlier sweep has no link.
    CableGone,
    /// It is plugged into another port.
    CableMoved,
    /// A switch or an adapter has been swapped for another.
    NodeReplaced,
    /// A fabric's waiting starts at this link.
    CongestionRoot,
}

impl FindingKind {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::ImpossiblePacketSize => "impossible packet size",
            Self::CountersCleared => "counters cleared",
            Self::HostRebooted => "host rebooted",
            Self::DriverReloaded => "driver reloaded",
            Self::CountersRestarted => "counters restarted",
            Self::CounterStuck => "counter stuck",
            Self::CreditStarvation => "starved of credits",
            Self::FrequentWaits => "waits often under load",
            Self::BandwidthLost => "bandwidth lost to waiting",
            Self::OneLaneWaits => "one lane waits",
            Self::DriverWaits => "senders wait in the driver",
            Self::CorruptPackets => "corrupt packets",
            Self::ReceiveErrors => "receive errors",
            Self::LinkSettingsDisagree => "link settings disagree",
            Self::BufferOverruns => "input buffer overruns",
            Self::SendsRefused => "sends refused by partition",
            Self::PacketsRefused => "packets refused by partition",
            Self::SoftwareDrops => "packets dropped in software",
            Self::ReceiveOverflow => "receive queue overflows",
            Self::ErrorsCounted => "errors counted",
            Self::ManyNaks => "many NAKs",
            Self::InboundLoss => "inbound packet loss",
            Self::Timeouts => "timeouts",
            Self::Resends => "resends",
            Self::RetriesExceeded => "retries exceeded",
            Self::ReceiverNotReady => "receiver not ready",
            Self::FailedCompletions => "failed completions",
            Self::BitErrors => "bit errors on the link",
            Self::UncorrectableErrors => "uncorrectable link errors",
            Self::SymbolErrors => "symbol errors",
            Self::CrcErrors => "CRC errors",
            Self::CorrectedBits => "corrected bits",
            Self::LinkDrops => "link drops",
            Self::LinkRecoveries => "link recoveries",
            Self::LinkDown => "link down",
            Self::LinkSilent => "link silent",
            Self::LinkRateFell => "link rate fell",
            Self::LinkNarrowed => "link narrowed",
            Self::LinkSlowed => "link slowed",
            Self::PoorLinkQuality => "poor link quality",
            Self::NoPortInUse => "no port in use",
            Self::PortNotActive => "port not active",
            Self::HardwareFault => "adapter hardware fault",
            Self::CorrectedHardwareErrors => "corrected hardware errors",
            Self::CongestionSignalled => "congestion signalled",
            Self::CongestionWithLoss => "congestion with loss",
            Self::NoticesIgnored => "congestion notices ignored",
            Self::PausedBySwitch => "paused by the switch",
            Self::PausingSwitch => "pausing the switch",
            Self::PccNotices => "congestion notices",
            Self::PccEventsLost => "events lost from the queue",
            Self::PccProbesDropped => "round-trip probes dropped",
            Self::Outlier => "far above like ports",
            Self::SlowerThanPeers => "slower than like ports",
            Self::AdapterBufferFull => "frames discarded by the adapter",
            Self::ReceiveRingFull => "frames discarded for a full ring",
            Self::PcieSlowed => "PCIe link degraded",
            Self::PcieErrors => "PCIe errors",
            Self::PcieStalls => "PCIe stalls",
            Self::FirmwareComplaint => "firmware faults the link",
            Self::LightOutOfRange => "light out of range",
            Self::ModuleTemperature => "module temperature",
            Self::ModuleFault => "module fault",
            Self::TrainingFailed => "link training failed",
            Self::LinkDownReason => "link went down",
            Self::LinkErrorsLogged => "link errors logged",
            Self::AdapterOverheated => "adapter overheated",
            Self::AdapterFailure => "adapter or firmware failure",
            Self::DriverComplaint => "driver complains",
            Self::RdmaWithoutPfc => "RDMA outside the lossless priority",
            Self::AdapterMissing => "adapter missing",
            Self::PortIdle => "port never used",
            Self::FirmwareDiffers => "firmware differs",
            Self::UnexpectedFirmware => "firmware not as expected",
            Self::UnexpectedRate => "rate not as expected",
            Self::MorePortsThanExpected => "more ports than expected",
            Self::CableErrors => "errors on the cable",
            Self::CableGone => "cable gone",
            Self::CableMoved => "cable moved",
            Self::NodeReplaced => "node replaced",
            Self::CongestionRoot => "congestion starts here",
        }
    }

    /// Whether it says that a link is narrower or slower than it should be.
    pub(crate) fn is_about_rate(self) -> bool {
        matches!(
            self,
            Self::LinkNarrowed
                | Self::LinkRateFell
                | Self::LinkSlowed
                | Self::SlowerThanPeers
                | Self::UnexpectedRate
        )
    }

    /// `None` where it depends on the counter, whose catalogue entry then says.
    pub(crate) fn blame(self) -> Option<Blame> {
        match self {
            Self::ReceiveErrors
            | Self::LinkSettingsDisagree
            | Self::BufferOverruns
            | Self::BitErrors
            | Self::UncorrectableErrors
            | Self::SymbolErrors
            | Self::CrcErrors
            | Self::CorrectedBits
            | Self::LinkDrops
            | Self::LinkRecoveries
            | Self::LinkDown
            | Self::LinkSilent
            | Self::LinkRateFell
            | Self::LinkNarrowed
            | Self::LinkSlowed
            | Self::PoorLinkQuality
            | Self::NoPortInUse
            | Self::SlowerThanPeers
            | Self::FirmwareComplaint
            | Self::LightOutOfRange
            | Self::ModuleTemperature
            | Self::ModuleFault
            | Self::TrainingFailed
            | Self::LinkDownReason
            | Self::LinkErrorsLogged
            | Self::PortIdle
            | Self::CableErrors
            | Self::CableGone
            | Self::CableMoved
            | Self::UnexpectedRate => Some(Blame::Link),
            Self::DriverWaits
            | Self::SendsRefused
            | Self::SoftwareDrops
            | Self::ReceiveOverflow
            | Self::ReceiverNotReady
            | Self::FailedCompletions
            | Self::HardwareFault
            | Self::CorrectedHardwareErrors
            | Self::NoticesIgnored
            | Self::PausingSwitch
            | Self::PccEventsLost
            | Self::PccProbesDropped
            | Self::AdapterBufferFull
            | Self::ReceiveRingFull
            | Self::PcieSlowed
            | Self::PcieErrors
            | Self::PcieStalls
            | Self::AdapterOverheated
            | Self::AdapterFailure
            | Self::DriverComplaint
            | Self::RdmaWithoutPfc
            | Self::AdapterMissing
            | Self::FirmwareDiffers
            | Self::UnexpectedFirmware => Some(Blame::Host),
            // The port can run no job until its settings or the manager's are mended, and its cable is sound.
            Self::PortNotActive => Some(Blame::Host),
            Self::CreditStarvation
            | Self::FrequentWaits
            | Self::BandwidthLost
            | Self::OneLaneWaits
            | Self::PacketsRefused
            | Self::ManyNaks
            | Self::InboundLoss
            | Self::Timeouts
            | Self::Resends
            | Self::RetriesExceeded
            | Self::CongestionSignalled
            | Self::CongestionWithLoss
            | Self::PausedBySwitch
            | Self::CongestionRoot
            | Self::PccNotices => Some(Blame::Elsewhere),
            Self::ImpossiblePacketSize
            | Self::CountersCleared
            | Self::HostRebooted
            | Self::DriverReloaded
            | Self::CountersRestarted
            | Self::CounterStuck
            | Self::NodeReplaced
            | Self::MorePortsThanExpected => Some(Blame::None),
            Self::CorruptPackets | Self::ErrorsCounted | Self::Outlier => None,
        }
    }
}
