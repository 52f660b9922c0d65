//! What judging gives back. Serialised, these types are the JSON of `analyze`, `diff` and `fleet`.

mod cable;
mod fabric;
mod fleet;
mod job;
mod port;
mod report;
mod status;

pub use self::cable::{CableEnd, CableReport, EndKind};
pub(crate) use self::cable::{Headline, Tag};
pub(crate) use self::fabric::EarlierSweep;
pub use self::fabric::{Congestion, FabricReport};
pub use self::fleet::{Fleet, Ranked};
pub use self::job::{JobHost, JobReport};
pub use self::port::{Change, PortReport};
pub(crate) use self::port::{Pass, Sampled, TableRow, Workings};
pub use self::report::{HostReport, Report};
pub(crate) use self::report::{Row, Side};
pub use self::status::Status;
