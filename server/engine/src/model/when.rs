//! A sample's time, and what two such times say about the span between them.

use jiff::Timestamp;

/// `# collected` has whole seconds, and the two clocks are read a moment apart.
const CLOCK_SLACK_S: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct When {
    pub(crate) collected: Option<Timestamp>,
    /// Seconds since the host booted.
    pub(crate) uptime_s: Option<f64>,
    /// Present for a tick of watch mode, whose readings are changes over this many seconds.
    pub(crate) interval_s: Option<f64>,
}

impl When {
    pub(crate) fn has_clock(self) -> bool {
        self.collected.is_some() || self.uptime_s.is_some()
    }

    /// When the host booted.
    pub(crate) fn boot(self) -> Option<Timestamp> {
        Timestamp::from_second(self.collected?.as_second() - self.uptime_s? as i64).ok()
    }

    pub(crate) fn is_tick(self) -> bool {
        self.interval_s.is_some()
    }

    /// Whether a clock says that the two are one time, and none says otherwise.
    pub(crate) fn is_same_as(self, other: Self) -> bool {
        let same_date = self.collected.zip(other.collected).map(|(a, b)| a == b);
        let same_uptime = self.uptime_s.zip(other.uptime_s).map(|(a, b)| a == b);
        same_date.or(same_uptime) == Some(true) && same_uptime != Some(false)
    }

    /// Whether the clocks put it before `other`, if they can tell.
    pub(crate) fn is_before(self, other: Self) -> Option<bool> {
        let is_dated_before = self.collected? < other.collected?;
        let gap =
            if is_dated_before { Gap::between(self, other) } else { Gap::between(other, self) };
        match (self.uptime_s, other.uptime_s) {
            (Some(ours), Some(theirs)) if gap.has_rebooted == Some(false) => Some(ours < theirs),
            _ => Some(is_dated_before),
        }
    }
}

/// What the clocks say about the time from one sample to a later one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap {
    pub(crate) seconds: Option<f64>,
    /// `None` when the uptimes do not tell.
    pub(crate) has_rebooted: Option<bool>,
}

impl Gap {
    pub(crate) fn between(before: When, after: When) -> Self {
        let by_date = match (before.collected, after.collected) {
            (Some(before), Some(after)) => Some(after.duration_since(before).as_secs_f64()),
            _ => None,
        };
        let by_uptime = before.uptime_s.zip(after.uptime_s).map(|(before, after)| after - before);
        let has_rebooted = match (after.uptime_s, by_date, by_uptime) {
            (Some(uptime), Some(by_date), Some(by_uptime)) => {
                Some(is_reboot(uptime, by_date, by_uptime))
            }
            (Some(uptime), Some(by_date), None) if uptime + CLOCK_SLACK_S < by_date => Some(true),
            (_, _, by_uptime) => by_uptime.map(|seconds| seconds < 0.0),
        };
        // Within one boot, uptime is the finer clock and the one that nobody steps.
        let seconds = match by_uptime {
            Some(seconds) if has_rebooted == Some(false) && seconds > 0.0 => Some(seconds),
            _ => by_date.filter(|&seconds| seconds > 0.0),
        };
        Self { seconds, has_rebooted }
    }
}

/// Where the clocks disagree, the host rebooted or its wall clock was stepped. Each story needs
/// the wall clock to be wrong by some amount, and the one that needs less is believed.
fn is_reboot(later_uptime: f64, by_date: f64, by_uptime: f64) -> bool {
    let error_if_same_boot = (by_date - by_uptime).abs();
    let error_if_rebooted = (later_uptime - by_date).max(0.0);
    error_if_rebooted + CLOCK_SLACK_S < error_if_same_boot
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(date: i64, uptime_s: f64) -> When {
        let collected = Timestamp::from_second(date).ok();
        When { collected, uptime_s: Some(uptime_s), interval_s: None }
    }

    #[test]
    fn a_stepped_clock_is_told_from_a_reboot() {
        let before = at(10_000, 1e6);
        for (after, seconds, has_rebooted) in [
            (at(10_010, 1e6 + 10.25), 10.25, false),
            (at(13_610, 1e6 + 10.0), 10.0, false),
            (at(6_410, 1e6 + 10.0), 10.0, false),
            (at(10_600, 300.0), 600.0, true),
            (at(10_060, 300.0), 60.0, true),
            (at(9_000_000, 2e6), 8_990_000.0, true),
        ] {
            let gap = Gap::between(before, after);
            assert_eq!((gap.seconds, gap.has_rebooted), (Some(seconds), Some(has_rebooted)));
            assert_eq!(
                (before.is_before(after), after.is_before(before)),
                (Some(true), Some(false))
            );
        }
    }
}
