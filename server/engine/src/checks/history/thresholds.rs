//! The limits under `[thresholds.history]`.

use crate::checks::threshold::{Limits, Threshold};

pub(crate) static THRESHOLDS: &[&Threshold] = &[
    &FIXED_SECONDS,
    &IDLE_MBPS,
    &MAX_REPAIR_DROPS,
    &RISING_FACTOR,
    &RISING_MIN_COUNT,
    &RISING_SECONDS,
];

pub(super) static FIXED_SECONDS: Threshold = Threshold::ours(
    "fixed-seconds",
    86_400.0,
    "A fault is fixed once it has been absent for this long, to within 5%…",
);
pub(super) static IDLE_MBPS: Threshold = Threshold::ours(
    "idle-mbps",
    0.1,
    "…while the port sent and received at least this many Mb/s on average.",
);
pub(super) static MAX_REPAIR_DROPS: Threshold = Threshold::ours(
    "max-repair-drops",
    2.0,
    "Up to this many link drops at one time, as another fault of the link ends, are part of its repair.",
);
pub(super) static RISING_FACTOR: Threshold = Threshold::ours(
    "rising-factor",
    3.0,
    "A rate is rising when it has grown by this factor over four steps or more, or nearly by its square over three…",
);
pub(super) static RISING_MIN_COUNT: Threshold =
    Threshold::ours("rising-min-count", 20.0, "…has this many errors in the last step…");
pub(super) static RISING_SECONDS: Threshold =
    Threshold::ours("rising-seconds", 2_592_000.0, "…and would pass its limit within this time.");

/// Daily collections are a day apart only roughly, and 23 hours when the clocks go forward.
const LEAST_SHARE_OF_A_DAY: f64 = 0.95;

/// Whether it is as long as a fault must be absent to be fixed.
pub(crate) fn is_a_day(seconds: f64, limits: &Limits) -> bool {
    seconds >= LEAST_SHARE_OF_A_DAY * limits.get(&FIXED_SECONDS)
}
