//! The names of the checks, by which catalogue entries and settings refer to them.

use schemars::JsonSchema;
use serde::Deserialize;
use strum::{EnumString, IntoStaticStr};

/// The check that reports the counter.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Deserialize,
    JsonSchema,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum CheckName {
    PacketSize,
    VlShare,
    WaitAttribution,
    CreditStarvation,
    TrafficAsymmetry,
    PacketErrors,
    RcTransport,
    SendPath,
    LinkLayer,
    RcRatios,
    LinkStability,
    ReceiveOverflow,
    HardwareErrors,
    SaturatedCounter,
    RoceCongestion,
    PauseFrames,
    Pcc,
    Pcie,
    Signal,
    KernelLog,
    Priorities,
    Inventory,
    CableErrors,
    CableRate,
    CableState,
    Congestion,
}

impl CheckName {
    /// The same in the editor, the CLI, JSON and `hfilens.toml`.
    pub(crate) fn as_str(self) -> &'static str {
        self.into()
    }

    /// `①` to `⑩` and then `(11)`, in the order above. Common fonts have no higher circled numbers.
    pub(crate) fn number(self) -> String {
        match ('①'..='⑩').nth(self as usize) {
            Some(circled) => circled.into(),
            None => format!("({})", self as usize + 1),
        }
    }
}
