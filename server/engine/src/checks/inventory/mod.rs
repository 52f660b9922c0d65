//! What hosts have, against each other and against the site's expectations: their ports, rates and
//! firmware. Unlike rates of errors, these need no traffic to compare.

mod expectation;
mod expected;
mod firmware;
mod lacking;
mod outfit;
mod slow_links;
mod vanished;

pub(crate) use self::expectation::{Expectation, is_expected_rate};
pub(crate) use self::expected::unverified;
pub(crate) use self::outfit::{Fitting, Found, Outfit, Target};
pub(crate) use self::vanished::vanished;

/// Every host is judged by its own limits and expectations, whichever it is compared with.
pub(crate) fn compare(hosts: &[Outfit<'_>]) -> Vec<Found> {
    let mut found = Vec::new();
    lacking::find(hosts, &mut found);
    slow_links::find(hosts, &mut found);
    firmware::find(hosts, &mut found);
    expected::find(hosts, &mut found);
    found
}
