//! The roles that counters play. A check asks for a role, so that it needs no tool's names.

use schemars::JsonSchema;
use serde::Deserialize;
use strum::{EnumCount, EnumIter};

/// What a check takes the counter for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema, EnumCount, EnumIter)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    /// Data sent, in the counter's unit.
    DataSent,
    /// Data received.
    DataReceived,
    /// Packets sent.
    PacketsSent,
    /// Packets received.
    PacketsReceived,
    /// All that came over an Ethernet wire, RDMA or not.
    FramesReceived,
    /// Flits sent on one virtual lane.
    LaneFlitsSent,
    /// Flits received on one virtual lane.
    LaneFlitsReceived,
    /// Packets sent on one virtual lane.
    LanePacketsSent,
    /// Packets received on one virtual lane.
    LanePacketsReceived,
    /// The link block's own count of traffic, which reports leave out.
    SecondCopy,
    /// Only a reboot or a driver reload sets it back.
    NeverCleared,
    /// Above zero on any running adapter; no grep would pick them all.
    AlwaysCounting,
    /// InfiniBand's. An Ethernet port lists it too, and there its zero is no data.
    NotOfEthernet,
    /// Bytes received on one Ethernet priority.
    PriorityBytesReceived,
    /// Bytes sent on one.
    PriorityBytesSent,
    /// RDMA's part of an Ethernet port's bytes.
    RdmaBytes,

    /// Time with data to send and no credit.
    CreditWait,
    /// The same wait in a register that wraps.
    NarrowCreditWait,
    /// One virtual lane's wait.
    LaneCreditWait,
    /// InfiniBand's ticks without credit.
    CreditWaitTicks,
    /// A kernel sender slept in the driver.
    DriverWaits,
    /// A sender gave way to others.
    SendYields,
    /// A reliable connection had to wait.
    ConnectionWaits,

    /// Link transfer packets received whole.
    GoodLinkPackets,
    /// Link transfer packets that come at a steady rate, and so tell the time.
    LinkClock,
    /// Link transfer packets received with a bad CRC.
    LinkCrcErrors,
    /// The same on one physical lane, whose number ends the name.
    LaneCrcErrors,
    /// Errors that the link could not repair.
    UncorrectableErrors,
    /// Link transfer packets that were sent again.
    Replays,
    /// Packets that came with a FECN or BECN mark.
    CongestionMarks,
    /// Symbols that could not be decoded.
    SymbolErrors,
    /// Times that physical errors came faster than the port allows.
    ErrorBursts,
    /// Ethernet frames with a bad CRC.
    FrameCrcErrors,
    /// Bits that forward error correction repaired.
    CorrectedBits,
    /// The same on one physical lane.
    LaneCorrectedBits,
    /// Times that the link went down.
    LinkDrops,
    /// Times that it retrained without going down.
    LinkRecoveries,
    /// Whether it is up.
    LinkState,
    /// Its rate.
    LinkRate,
    /// Its lanes at work.
    LinkWidth,
    /// One lane's speed.
    LaneSpeed,
    /// Omni-Path's grade for it.
    LinkQuality,
    /// The firmware's code for what is wrong with it.
    LinkDiagnosis,
    /// Errors that forward error correction did not repair.
    EffectiveErrors,
    /// Their rate.
    EffectiveBer,
    /// Errors that the link's retransmission did not repair either.
    ResidualErrors,
    /// Their rate.
    SymbolBer,
    /// The light that reaches the module.
    LightReceived,
    /// The light that it sends.
    LightSent,
    /// Its temperature.
    ModuleTemperature,
    /// Its supply voltage.
    ModuleVoltage,

    /// The version of the adapter's firmware.
    Firmware,
    /// The speed of its PCIe lanes.
    PcieSpeed,
    /// Their number.
    PcieWidth,
    /// Times that the PCIe link retrained after errors.
    PcieSignalErrors,
    /// Seconds in which it stalled.
    PcieStalls,
    /// The percentage of the last second in which it stalled.
    PcieStalledShare,

    /// Packets that failed the end-to-end CRC.
    CorruptPackets,
    /// InfiniBand's count of packets received with an error.
    MalformedPackets,
    /// Omni-Path's count of the same.
    ReceiveErrors,
    /// Packets that break the link's settings.
    ConfigurationErrors,
    /// The peer sent more than it had credit for.
    BufferOverruns,
    /// Sends that the partition key forbade.
    SendPartitionErrors,
    /// Packets that it refused.
    ReceivePartitionErrors,
    /// Packets discarded before they were sent.
    SendDiscards,
    /// Packets that the driver discarded.
    SoftwareDrops,
    /// Packets that found one receive context's queue full.
    ReceiveOverflows,
    /// Frames that found the adapter's buffer full.
    BufferDiscards,
    /// The same on one priority.
    PriorityDiscards,
    /// Frames that found the driver's ring full.
    RingDiscards,

    /// Acknowledgements received.
    Acks,
    /// Acknowledgements that were deferred.
    QueuedAcks,
    /// A peer said that packets were missing.
    SequenceNaks,
    /// A peer had no receive buffer.
    NotReadyNaks,
    /// A peer rejected a request.
    OtherNaks,
    /// Omni-Path: gaps in the packets received.
    InboundGaps,
    /// Omni-Path: answers that did not come.
    Timeouts,
    /// Omni-Path: packets sent again.
    Resends,
    /// ConnectX: signs of loss among the packets sent.
    OutboundRetries,
    /// ConnectX: acknowledgements that did not come.
    AckTimeouts,
    /// ConnectX: signs of loss among the packets received.
    InboundRetries,
    /// ConnectX: packets that came out of order.
    OutOfSequence,
    /// Connections that failed after every retry.
    BrokenConnections,
    /// Messages that came before a receive buffer.
    ReceiverNotReady,
    /// Requests completed with an error.
    FailedRequests,
    /// Those of them that teardown flushed.
    FlushedRequests,
    /// Responses completed with an error.
    FailedResponses,
    /// Those of them that teardown flushed.
    FlushedResponses,

    /// RoCE: signs of congestion on the way to this host.
    InboundCongestion,
    /// RoCE: the same on the way from it.
    OutboundCongestion,
    /// RoCE: congestion notices that were not obeyed.
    IgnoredNotices,
    /// Pause frames received.
    PausesReceived,
    /// Pause frames sent.
    PausesSent,
    /// Time for which the switch paused this port.
    TimePaused,
    /// Time for which this port paused the switch.
    TimePausing,
    /// PCC: congestion notices.
    PccNotices,
    /// PCC: events lost from the queue.
    PccEventsLost,
    /// PCC: events handled.
    PccEventsHandled,
    /// PCC: round-trip probes dropped.
    PccProbesDropped,
    /// PCC: round-trip probes generated.
    PccProbesGenerated,
}
