//! The limits under `[thresholds.fleet]`. Each measure has three more of its own.

use crate::checks::threshold::Threshold;

pub(crate) static THRESHOLDS: &[&Threshold] = &[
    &MIN_PEERS,
    &MIN_Z,
    &MIN_SPREAD,
    &FALSE_ALARM_CHANCE,
    &SERIOUS_SECONDS,
    &USUAL_SHARE,
    &SLOW_SHARE,
    &STALE_SECONDS,
    &REBOOTED_SHARE,
];

pub(crate) static MIN_PEERS: Threshold = Threshold::ours(
    "min-peers",
    5.0,
    "A smaller group of like ports or hosts has no outliers, and nothing usual.",
);
pub(super) static MIN_Z: Threshold = Threshold::ours(
    "min-z",
    3.5,
    "An outlier lies at least this many robust standard deviations above its peers.",
);
pub(super) static MIN_SPREAD: Threshold = Threshold::ours(
    "min-spread",
    0.286,
    "The least standard deviation, in powers of ten. At a z of 3.5, that is ten times the median.",
);
pub(super) static FALSE_ALARM_CHANCE: Threshold = Threshold::ours(
    "false-alarm-chance",
    0.05,
    "The chance of any false outlier in a group, however large.",
);
pub(super) static SERIOUS_SECONDS: Threshold = Threshold::ours(
    "serious-seconds",
    1.0,
    "An outlier that waited less than this is only a note.",
);
pub(crate) static USUAL_SHARE: Threshold = Threshold::ours(
    "usual-share",
    0.8,
    "A link is slow when this share of its model's ports is faster, and a port is lacking when this share of like hosts uses it.",
);
pub(crate) static SLOW_SHARE: Threshold = Threshold::ours(
    "slow-share",
    0.25,
    "Warning at this share, or less, of the rate of like links or of the host's other InfiniBand ports.",
);
pub(crate) static STALE_SECONDS: Threshold = Threshold::ours(
    "stale-seconds",
    3600.0,
    "A host collected this long before most others is listed as stale.",
);
pub(crate) static REBOOTED_SHARE: Threshold = Threshold::ours(
    "rebooted-share",
    0.1,
    "A host whose uptime is under this share of the median is listed as rebooted.",
);
