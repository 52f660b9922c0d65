//! The names that opareport gives a port's counters.

use crate::model::Quality;
use crate::read::names::Spelling;
use crate::read::value::Value;

/// Each with the catalogue's name. Several are spelled as InfiniBand's are, and mean something else
/// or have another width, so they cannot all be aliases.
pub(super) const COUNTERS: [(&str, &str); 27] = [
    ("XmitData", "Xmit Data"),
    ("RcvData", "Rcv Data"),
    ("XmitPkts", "Xmit Pkts"),
    ("RcvPkts", "Rcv Pkts"),
    ("MulticastXmitPkts", "MC Xmt Pkts"),
    ("MulticastRcvPkts", "MC Rcv Pkts"),
    ("XmitWait", "Xmit Wait"),
    ("CongDiscards", "Congestion Discards"),
    ("RcvFECN", "Rcv FECN"),
    ("RcvBECN", "Rcv BECN"),
    ("XmitTimeCong", "Xmit Time Congestion"),
    ("XmitWastedBW", "Xmit Wasted BW"),
    ("XmitWaitData", "Xmit Wait Data"),
    ("RcvBubble", "Rcv Bubble"),
    ("MarkFECN", "Mark FECN"),
    ("RcvConstraintErrors", "Rcv Constraint"),
    ("RcvSwitchRelayErrors", "Rcv Sw Relay Err"),
    ("XmitDiscards", "Xmit Discards"),
    ("XmitConstraintErrors", "Xmit Constraint"),
    ("RcvRemotePhysicalErrors", "Rcv Rmt Phys Err"),
    ("LocalLinkIntegrityErrors", "Local Link Integ Err"),
    ("RcvErrors", "Rcv Errors"),
    ("ExcessiveBufferOverruns", "Exc. Buffer Overrun"),
    ("FMConfigErrors", "FM Config Errors"),
    ("LinkErrorRecovery", "Link Error Recovery"),
    ("LinkDowned", "Link Downed"),
    ("UncorrectableErrors", "Uncorrectable Errors"),
];

pub(in crate::read) fn catalogue_name(printed: &str) -> Option<&'static str> {
    COUNTERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(printed)).map(|&(_, name)| name)
}

/// The value, which is stuck if it is the most that the counter holds.
pub(in crate::read) fn counted(raw: u64, name: &Spelling) -> Value {
    let is_stuck = name.sticks_at == Some(raw);
    Value { raw, quality: if is_stuck { Quality::Saturated } else { Quality::Exact } }
}
