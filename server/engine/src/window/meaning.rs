//! A value in human units: `3.299 PB`, `57.7 h waiting`.

use hfilens_base::text;

use super::delta::{Delta, How};
use super::traffic::GIGABITS_PER_BYTE;
use crate::catalog::{Kind, Profile, Role, Unit};
use crate::model::{Link, Quality, Reading};

/// What turns counts into bytes and seconds on one port.
#[derive(Clone, Copy)]
pub(crate) struct Scale<'a> {
    pub(crate) profile: &'a Profile,
    pub(crate) rate_gbps: Option<f64>,
}

/// What a count comes to.
enum Amount {
    Stuck,
    Wrapping,
    Bytes(f64),
    /// With what they were spent on.
    Seconds(f64, &'static str),
    Count(f64),
}

impl<'a> Scale<'a> {
    /// With the link's own rate where a tool gave it, or else that of a whole link of its kind.
    pub(crate) fn of_link(profile: &'a Profile, link: &Link) -> Self {
        Self { profile, rate_gbps: link.data_rate_gbps().or(profile.rate_gbps) }
    }

    /// `None` when the number says it all.
    pub(crate) fn meaning(self, reading: Reading<'_>) -> Option<String> {
        Some(match self.amount(reading)? {
            Amount::Stuck => "stuck at its ceiling: at least this".into(),
            Amount::Wrapping => "wraps often: its size says nothing".into(),
            Amount::Bytes(bytes) => text::bytes(bytes),
            Amount::Seconds(seconds, what) => format!("{} {what}", text::duration(seconds)),
            Amount::Count(count) => {
                format!("{} {}", text::count(count), noun(reading.counter.unit()))
            }
        })
    }

    /// The same in about eight characters: `57.7 h`, `7.58e11`.
    pub(crate) fn short_meaning(self, reading: Reading<'_>) -> Option<String> {
        Some(match self.amount(reading)? {
            Amount::Stuck => "stuck".into(),
            Amount::Wrapping => "wraps".into(),
            Amount::Bytes(bytes) => text::bytes(bytes),
            Amount::Seconds(seconds, _) => text::duration(seconds),
            Amount::Count(count) => format!("{count:.2e}"),
        })
    }

    fn amount(self, reading: Reading<'_>) -> Option<Amount> {
        let (count, unit) = (reading.count(), reading.counter.unit());
        if reading.raw == 0 || reading.counter.kind() == Some(Kind::Gauge) {
            return None;
        }
        if reading.quality == Quality::Saturated {
            return Some(Amount::Stuck);
        }
        if wraps_quickly(reading) {
            // Only a time would be misread; nobody takes a count of interrupts for a total.
            return if unit == Unit::Cycles { Some(Amount::Wrapping) } else { None };
        }
        if let Some(bytes) = self.profile.bytes_per(unit) {
            return Some(Amount::Bytes(count * bytes));
        }
        if let Some(seconds) = self.profile.seconds_per(unit, self.rate_gbps) {
            return Some(Amount::Seconds(count * seconds, time_verb(reading)));
        }
        if let Some(nanoseconds) = self.profile.ltp_ns
            && reading.counter.plays(Role::LinkClock)
        {
            return Some(Amount::Seconds(count * nanoseconds * 1e-9, "of link time"));
        }
        if count < 1e6 { None } else { Some(Amount::Count(count)) }
    }

    /// `+75.000 GB, 10 Gb/s`.
    pub(crate) fn change(self, delta: &Delta<'_>, seconds: Option<f64>) -> String {
        let amount = match (delta.amount, delta.how) {
            (Some(amount), How::Gauge) => return format!("{amount:+}, a level"),
            (Some(amount), _) => amount as f64,
            (None, How::Saturated) => return "stuck at its ceiling".into(),
            (None, How::Ambiguous) => return "may have wrapped more than once".into(),
            (None, How::Reset) => return "reset".into(),
            (None, _) => return "unreadable".into(),
        };
        let mut words =
            self.size_and_rate(delta.reading(), amount, seconds.filter(|&seconds| seconds > 0.0));
        if delta.how == How::Wrapped {
            words += ", wrapped once";
        }
        words
    }

    fn size_and_rate(self, reading: Reading<'_>, amount: f64, seconds: Option<f64>) -> String {
        let unit = reading.counter.unit();
        let size;
        let rate;
        if let Some(bytes) = self.profile.bytes_per(unit) {
            size = text::bytes(amount * bytes);
            rate =
                seconds.map(|seconds| text::bit_rate(amount * bytes * GIGABITS_PER_BYTE / seconds));
        } else if let Some(each) = self.profile.seconds_per(unit, self.rate_gbps) {
            size = format!("{} {}", text::duration(amount * each), time_verb(reading));
            rate = seconds
                .map(|seconds| format!("{} of the time", text::percent(amount * each / seconds)));
        } else {
            size = text::count(amount);
            rate = seconds.map(|seconds| frequency(amount / seconds));
        }
        match rate {
            Some(rate) => format!("+{size}, {rate}"),
            None => format!("+{size}"),
        }
    }
}

fn wraps_quickly(reading: Reading<'_>) -> bool {
    reading.counter.entry.as_ref().is_some_and(|entry| entry.max_per_second.is_some())
}

fn time_verb(reading: Reading<'_>) -> &'static str {
    match (reading.counter.unit(), reading.counter.kind()) {
        (Unit::Microseconds, _) => "paused",
        (_, Some(Kind::Congestion)) => "waiting",
        _ => "of gaps",
    }
}

fn noun(unit: Unit) -> &'static str {
    if matches!(unit, Unit::Unknown | Unit::None) { "counts" } else { unit.label() }
}

fn frequency(per_second: f64) -> String {
    match per_second {
        1.0.. => format!("{}/s", text::count(per_second)),
        _ if per_second * 3600.0 >= 1.0 => format!("{}/h", text::count(per_second * 3600.0)),
        _ => format!("{}/day", text::count(per_second * 86400.0)),
    }
}
