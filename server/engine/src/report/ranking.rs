//! The ports that stand highest on each measure.

use hfilens_base::text::plural;

use super::names;
use super::page::Page;
use crate::checks::fleet::MEASURES;
use crate::verdict::{Fleet, Ranked};

/// Healthy ports differ from their median by this much.
const MIN_TIMES_THE_MEDIAN: f64 = 2.0;

/// For each measure that has any, those of its top five that are worth a look, worst first.
pub(super) fn lists(fleet: &Fleet) -> Vec<Vec<&Ranked>> {
    let mut lists = Vec::new();
    for top in MEASURES.iter().filter_map(|measure| fleet.top.get(measure.counter)) {
        let list: Vec<_> =
            top.iter().filter(|port| is_outlier(fleet, port) || !is_noise(port)).collect();
        if !list.is_empty() {
            lists.push(list);
        }
    }
    lists
}

pub(super) fn write(fleet: &Fleet, page: &mut dyn Page) {
    let mut rows = Vec::new();
    for port in lists(fleet).into_iter().flatten() {
        let mut standing = port.place.against_peers(" the median");
        if port.peers > 1 {
            standing += &format!(" among {}", plural(port.peers, "port"));
        }
        if is_outlier(fleet, port) {
            standing += ": an outlier";
        }
        let name = names::port(&fleet.report, port.row);
        rows.push(vec![port.counter.to_owned(), name, port.place.impact(), standing]);
    }
    if !rows.is_empty() {
        page.section("Highest ports, by time waiting or by count");
        let count = if is_of_the_last_day(fleet) { "Last day or step" } else { "In all" };
        page.table(&["Counter", "Port", count, "Rate against like ports"], &rows);
    }
}

/// Whether some port is compared with others on its last day, and not on all of its samples.
pub(super) fn is_of_the_last_day(fleet: &Fleet) -> bool {
    fleet.job.is_none() && fleet.report.ports().any(|(_, port)| port.workings.history.is_some())
}

/// Some port is always the highest, even where all have next to nothing, or all the same.
fn is_noise(port: &Ranked) -> bool {
    let measured = &port.place.measured;
    measured.count < measured.measure.min_count.default
        || measured.rate < measured.measure.min_rate.default
        || port.rate < MIN_TIMES_THE_MEDIAN * port.peer_median
}

fn is_outlier(fleet: &Fleet, port: &Ranked) -> bool {
    fleet.outliers.iter().any(|outlier| outlier.row == port.row && outlier.counter == port.counter)
}
