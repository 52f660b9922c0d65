//! A port that its host's earlier samples list, and its later ones do not.

use hfilens_base::text::written;
use jiff::Timestamp;

use crate::catalog::{Catalog, CheckName};
use crate::checks::check::{Cited, Flag};
use crate::checks::finding::{Finding, Severity};
use crate::checks::kind::FindingKind;
use crate::window::Basis;

pub(crate) fn vanished(last_listed: Timestamp, catalog: &Catalog) -> Finding {
    let flag = Flag {
        kind: FindingKind::AdapterMissing,
        severity: Severity::Warning,
        cited: Cited::Names(&[]),
        message: format!("It carried traffic, and was last listed on {}.", written(last_listed)),
        advice: Some(
            "Look for the card with `lspci`, and for the driver's errors in the kernel log. If it was taken out on purpose, delete the host's earlier samples.",
        ),
    };
    flag.into_finding(CheckName::Inventory, Basis::Interval, catalog)
}
