//! Runs all the checks on one cable.

use super::peers::Peers;
use super::sign::{Circumstances, Sign};
use super::{congestion, drops, errors, rate, state};
use crate::checks::check::Check;
use crate::window::{CableView, Fate};

/// In the order of their names' numbers.
pub(crate) static ALL: &[&Check] =
    &[&errors::CHECK, &rate::CHECK, &state::CHECK, &congestion::CHECK];

#[derive(Default)]
pub(crate) struct Checked {
    pub(crate) signs: Vec<Sign>,
    /// The checks that lacked data at one end or both.
    pub(crate) no_data: Vec<&'static str>,
    /// A comparison has left out errors that are older than it.
    pub(crate) has_older_errors: bool,
}

pub(crate) fn run(cable: &CableView<'_>, peers: &Peers<'_>, given: &Circumstances<'_>) -> Checked {
    let mut checked = Checked::default();
    if !given.subnet.now.lacks_manager {
        checked.signs.extend(state::judge(cable, given));
    }
    if matches!(cable.fate, Fate::Gone) {
        return checked;
    }
    let drops = drops::judge(cable, given);
    let errors = errors::judge(cable, drops.has_restarted, given);
    checked.has_older_errors = errors.has_older;
    checked.signs.extend(errors.signs);
    checked.signs.extend(drops.sign);
    if cable.is_up() {
        checked.signs.extend(rate::judge(cable, peers, given));
    }

    if !cable.has_error_counts() {
        checked.no_data.push(errors::CHECK.name.as_str());
    }
    if cable.rate_gbps().is_none() {
        checked.no_data.push(rate::CHECK.name.as_str());
    }
    checked
}
