//! Where a fault lies.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Where the cause of a finding lies, and so whether draining the host would help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Blame {
    /// This port's link is bad, slow or down: its cable, a module, or the port at either end.
    Link,
    /// This host's adapter, slot, driver, settings or software.
    Host,
    /// The port is a victim or a witness: it waits, or sees damage done on another hop.
    Elsewhere,
    /// A remark on the measurement, such as a stuck counter.
    None,
}
