//! Why two surveys of a fabric cannot be compared, or only in part.

use hfilens_base::text::{grouped, plural, written};

use crate::catalog::Kind;
use crate::model::Survey;

/// Filtered output can look whole, and a whole cluster must not be drained on its word.
pub(super) fn shrinkage(before: &Survey, now: &Survey) -> Option<String> {
    let links = |survey: &Survey| survey.ports.iter().filter(|port| port.far.is_some()).count() / 2;
    if !now.has_whole_topology || 2 * links(now) >= links(before) {
        return None;
    }
    Some(format!(
        "it has {}, against {} in {}, so the others are not called gone; it is filtered, or most of \
         the fabric is cut off from the host that swept it",
        plural(links(now), "link"),
        grouped(links(before) as u64),
        before.source()
    ))
}

/// Why nothing can be said of the time between the two.
pub(super) fn objection(before: &Survey, now: &Survey) -> Option<String> {
    let source = before.source();
    if let (Some(first), Some(second)) = (before.collected, now.collected)
        && first > second
    {
        return Some(format!(
            "earlier and later are swapped: this is from {}, and {source} from {}; compare them the \
             other way round",
            written(second),
            written(first)
        ));
    }
    let tally = Tally::of(before, now);
    let is_of_one_time = before.collected == now.collected;
    if is_of_one_time && tally.same > 0 && tally.risen + tally.fallen == 0 && tally.has_traffic {
        return Some(format!(
            "every count is the same as in {source}, so its totals are judged; sweep the fabric again"
        ));
    }
    // A clear sets counts back to zero, and never to a little below what they were.
    if before.collected.is_none()
        && tally.slipped > 0
        && tally.risen == 0
        && 2 * tally.slipped > tally.fallen
    {
        return Some(format!(
            "counts are a little lower than in {source}, and none is higher, so earlier and later \
             look swapped; compare them the other way round"
        ));
    }
    None
}

/// How the counts that were above zero have moved.
#[derive(Default)]
struct Tally {
    same: usize,
    risen: usize,
    fallen: usize,
    /// Those that have fallen by less than half.
    slipped: usize,
    /// Some count is of a kind that no running fabric leaves as it is.
    has_traffic: bool,
}

impl Tally {
    fn of(before: &Survey, now: &Survey) -> Self {
        let mut tally = Self::default();
        for port in &now.ports {
            let Some(earlier) = before.find(&port.id) else { continue };
            for pair in before.ports[earlier].readings.pairs(&port.readings) {
                let (first, second) = (pair.before.raw, pair.after.raw);
                tally.same += usize::from(first == second && first > 0);
                tally.risen += usize::from(second > first);
                tally.fallen += usize::from(second < first);
                tally.slipped += usize::from(second < first && second > first / 2);
                tally.has_traffic |= first > 0 && pair.after.counter.kind() == Some(Kind::Traffic);
            }
            // One rise settles both questions.
            if tally.risen > 0 {
                break;
            }
        }
        tally
    }
}
