//! Makes the view that checks get, of totals or of an interval.

use super::counters::Counters;
use super::history::{History, Snapshot};
use super::interval::Interval;
use super::section::Section;
use super::standing::Standing;
use super::view::{Basis, Clock, Elapsed, PortView};
use crate::catalog::Role;

impl Standing<'_> {
    /// A unit's counters count only for the port that owns them.
    fn counters<'a>(
        &'a self,
        mut of_port: Section<'a>,
        of_unit: impl FnOnce() -> Section<'a>,
    ) -> Counters<'a> {
        let mut of_unit = if self.owns_unit { of_unit() } else { Section::empty() };
        if self.link.is_ethernet {
            of_port.leave_out_infiniband();
            of_unit.leave_out_infiniband();
        }
        Counters::new(self.profile, of_port, of_unit)
    }

    /// `lead_up` is the interval that ends in these totals. `siblings` are the unit's other ports.
    pub(crate) fn view_of_totals<'a>(
        &'a self,
        totals: &'a Snapshot,
        lead_up: Option<&Interval<'_>>,
        siblings: &[&History],
    ) -> PortView<'a> {
        let counters = self.counters(Section::of(&totals.of_port), || Section::of(&totals.of_unit));
        let since_boot = match totals.when.uptime_s {
            Some(seconds) if seconds > 0.0 => Some(Elapsed { seconds, clock: Clock::Uptime }),
            _ => counters
                .count(Role::GoodLinkPackets)
                .and_then(|packets| Elapsed::of_link_packets(packets, self.profile.ltp_ns)),
        };

        // A count that was set back in the interval covers no more than that interval.
        let mut elapsed = since_boot;
        let mut wait_period = since_boot;
        if let Some(interval) = lead_up
            && let Some(seconds) = interval.seconds()
            && since_boot.is_none_or(|since_boot| seconds < since_boot.seconds)
        {
            let shorter = Some(Elapsed { seconds, clock: Clock::Interval });
            if interval.restart.is_some() {
                elapsed = shorter;
            }
            if interval
                .deltas()
                .any(|delta| delta.is_set_back() && delta.counter.plays(Role::CreditWait))
            {
                wait_period = shorter;
            }
        }

        let mut view = PortView::new(self, counters, Basis::Total, elapsed);
        view.wait_period = wait_period;
        for sibling in siblings {
            let mut until_then =
                sibling.judged().iter().filter(|sample| sample.moment <= totals.moment);
            view.sibling_rx_packets +=
                until_then.next_back().and_then(Snapshot::received).unwrap_or(0.0);
        }
        view
    }

    pub(crate) fn view_of_interval<'a>(
        &'a self,
        interval: &'a Interval<'_>,
        siblings: &[&History],
    ) -> PortView<'a> {
        let counters = self.counters(interval.of_port.section(), || interval.of_unit.section());
        let mut view = PortView::new(self, counters, Basis::Interval, interval.elapsed);
        view.is_watch = interval.is_watch;
        view.restart = interval.restart;
        for delta in interval.deltas().filter(|delta| delta.is_set_back()) {
            view.set_back.push(&delta.counter.name);
        }
        for sibling in siblings {
            view.sibling_rx_packets += sibling.received_between(
                interval.from.moment,
                interval.to.moment,
                interval.is_watch,
            );
        }
        view
    }
}
