//! When a line of the kernel's log was written, as far as the line itself says.

use std::fmt;

use hfilens_base::text::{duration, written};
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::when::When;

/// No zone is further from UTC.
const MOST_OFFSET: SignedDuration = SignedDuration::from_hours(14);

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Stamp {
    Exact(Timestamp),
    /// In the node's own zone, as `dmesg -T` prints it.
    Local(DateTime),
    /// The same from the journal or syslog. The year is a stand-in.
    Yearless(DateTime),
    SinceBoot(f64),
}

impl Stamp {
    /// Fills in what the time of the dump tells: the boot, or the year.
    pub(super) fn given(self, dump: When) -> Self {
        self.completed(dump).unwrap_or(self)
    }

    fn completed(self, dump: When) -> Option<Self> {
        match self {
            Self::SinceBoot(seconds) => {
                let since_boot = SignedDuration::try_from_secs_f64(seconds).ok()?;
                Some(Self::Exact(dump.boot()?.checked_add(since_boot).ok()?))
            }
            Self::Yearless(time) => {
                let latest =
                    TimeZone::UTC.to_datetime(dump.collected?.checked_add(MOST_OFFSET).ok()?);
                let in_year = |year| time.with().year(year).build().ok();
                match in_year(latest.year()) {
                    Some(time) if time <= latest => Some(Self::Local(time)),
                    _ => in_year(latest.year() - 1).map(Self::Local),
                }
            }
            Self::Exact(_) | Self::Local(_) => None,
        }
    }

    /// The last instant that it can mean, so that no recent message is taken for old.
    pub(crate) fn latest(self) -> Option<Timestamp> {
        match self {
            Self::Exact(time) => Some(time),
            Self::Local(time) => {
                TimeZone::UTC.to_timestamp(time).ok()?.checked_add(MOST_OFFSET).ok()
            }
            Self::Yearless(_) | Self::SinceBoot(_) => None,
        }
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(time) => write!(f, "on {}", written(*time)),
            Self::Local(time) => write!(f, "on {}", time.strftime("%Y-%m-%d %H:%M:%S")),
            Self::Yearless(time) => write!(f, "on {}", time.strftime("%b %d %H:%M:%S")),
            Self::SinceBoot(seconds) => {
                write!(f, "{} after boot", duration(*seconds))
            }
        }
    }
}
