//! The time axis that the page's timeline rows share. Places on it are percentages of its width.

use jiff::Timestamp;

use crate::model::Period;

const MINUTE_S: i64 = 60;
const HOUR_S: i64 = 3600;
const DAY_S: i64 = 86_400;
const TICK_STEPS_S: [i64; 16] = [
    1,
    5,
    15,
    MINUTE_S,
    5 * MINUTE_S,
    15 * MINUTE_S,
    HOUR_S,
    3 * HOUR_S,
    6 * HOUR_S,
    12 * HOUR_S,
    DAY_S,
    2 * DAY_S,
    7 * DAY_S,
    14 * DAY_S,
    28 * DAY_S,
    91 * DAY_S,
];
const MAX_TICKS: i64 = 9;
/// A label nearer to an end than this would stick out of the axis.
const LABEL_MARGIN: f64 = 4.0;
/// Stretches that are closer than this are drawn as one, which bounds a row's size.
const LEAST_SPACE: f64 = 0.5;

pub(super) struct Axis {
    period: Period,
    step_s: i64,
}

pub(super) struct Tick {
    pub(super) left: f64,
    pub(super) label: String,
    /// Every other one, which a narrow page leaves out. Among hours, a midnight is never one.
    pub(super) is_minor: bool,
}

/// A period, as it is drawn.
pub(super) struct Stretch {
    pub(super) left: f64,
    pub(super) width: f64,
    /// Its dates.
    pub(super) words: String,
}

impl Axis {
    pub(super) fn over(period: Period) -> Self {
        let least_step_s = period.seconds() as i64 / MAX_TICKS;
        let step_s = TICK_STEPS_S.into_iter().find(|&step_s| step_s > least_step_s);
        let years = least_step_s / (365 * DAY_S) + 1;
        Self { period, step_s: step_s.unwrap_or(years * 365 * DAY_S) }
    }

    pub(super) fn start(&self) -> String {
        to_the_minute(self.period.from)
    }

    /// `None` for a time that is off the axis.
    pub(super) fn place(&self, time: Timestamp) -> Option<f64> {
        let place = self.percent_of(Period { to: time, ..self.period }.seconds());
        if (0.0..=100.0).contains(&place) { Some(place) } else { None }
    }

    /// From one tick to the next.
    pub(super) fn tick_width(&self) -> f64 {
        self.percent_of(self.step_s as f64)
    }

    pub(super) fn first_tick(&self) -> f64 {
        self.percent_of((self.first_tick_unix_s() - self.period.from.as_second()) as f64)
    }

    pub(super) fn ticks(&self) -> Vec<Tick> {
        let mut ticks = Vec::new();
        let times = self.first_tick_unix_s()..=self.period.to.as_second();
        for unix_s in times.step_by(self.step_s as usize) {
            let Ok(time) = Timestamp::from_second(unix_s) else { continue };
            let format = match self.step_s {
                ..MINUTE_S => "%H:%M:%S",
                _ if unix_s % DAY_S != 0 => "%H:%M",
                _ if self.step_s > 28 * DAY_S => "%b %Y",
                _ => "%-d %b",
            };
            if let Some(left) = self.place(time)
                && (LABEL_MARGIN..=100.0 - LABEL_MARGIN).contains(&left)
            {
                let label = time.strftime(format).to_string();
                ticks.push(Tick { left, label, is_minor: unix_s / self.step_s % 2 != 0 });
            }
        }
        ticks
    }

    /// `periods` are oldest first.
    pub(super) fn stretches(&self, periods: &[Period]) -> Vec<Stretch> {
        let mut joined: Vec<Period> = Vec::new();
        for &period in periods {
            match joined.last_mut() {
                Some(last) if self.are_close(last.to, period.from) => {
                    last.to = last.to.max(period.to);
                }
                _ => joined.push(period),
            }
        }
        joined.into_iter().map(|period| self.stretch(period)).collect()
    }

    pub(super) fn stretch(&self, period: Period) -> Stretch {
        let before = Period { to: period.from, ..self.period };
        let words = if period.from == period.to {
            format!("by {} UTC", to_the_minute(period.to))
        } else {
            format!("{} to {} UTC", to_the_minute(period.from), to_the_minute(period.to))
        };
        let (left, width) = (self.percent_of(before.seconds()), self.percent_of(period.seconds()));
        Stretch { left, width, words }
    }

    fn are_close(&self, from: Timestamp, to: Timestamp) -> bool {
        self.percent_of(Period { from, to }.seconds()) < LEAST_SPACE
    }

    fn first_tick_unix_s(&self) -> i64 {
        let start = self.period.from.as_second();
        start + (-start).rem_euclid(self.step_s)
    }

    /// To two decimals, which is finer than a pixel.
    fn percent_of(&self, seconds: f64) -> f64 {
        (seconds / self.period.seconds().max(1.0) * 1e4).round() / 100.0
    }
}

/// In UTC.
pub(super) fn to_the_minute(time: Timestamp) -> String {
    time.strftime("%Y-%m-%d %H:%M").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In seconds from 2026-04-26 00:00 UTC.
    fn period(from: i64, to: i64) -> Period {
        let at = |seconds| Timestamp::from_second(1_777_161_600 + seconds).unwrap();
        Period { from: at(from), to: at(to) }
    }

    #[test]
    fn ticks_fall_on_round_times_at_any_scale() {
        for (seconds, expected) in [
            (20, "00:00:05, 00:00:10, 00:00:15"),
            (30 * HOUR_S, "06:00, 12:00, 18:00, 27 Apr"),
            (5 * DAY_S, "27 Apr, 28 Apr, 29 Apr, 30 Apr"),
            (400 * DAY_S, "Jul 2026, Oct 2026, Jan 2027, Apr 2027"),
        ] {
            let ticks = Axis::over(period(0, seconds)).ticks();
            let labels: Vec<_> = ticks.into_iter().map(|tick| tick.label).collect();
            assert_eq!(labels.join(", "), expected);
        }
    }

    #[test]
    fn spells_with_no_room_between_them_are_drawn_as_one() {
        let axis = Axis::over(period(0, 1000));
        let drawn = axis.stretches(&[period(0, 100), period(102, 200), period(500, 750)]);
        let places: Vec<_> = drawn.iter().map(|stretch| (stretch.left, stretch.width)).collect();
        assert_eq!(places, [(0.0, 20.0), (50.0, 25.0)]);
    }
}
