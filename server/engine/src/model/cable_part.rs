//! What a cable says of itself.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

/// What a cable's own memory says of it. Whatever it leaves blank is `None`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CablePart {
    /// Its length, in metres.
    pub length_m: Option<f64>,
    /// `copper` or `optical`.
    pub medium: Option<&'static str>,
    /// Its maker.
    pub vendor: Option<String>,
    /// The maker's number for the model.
    pub part_number: Option<String>,
    /// The maker's number for this one cable.
    pub serial: Option<String>,
}

impl CablePart {
    /// `3 m copper`.
    fn build(&self) -> Option<String> {
        let length = self.length_m.map(|metres| format!("{metres} m"));
        let text = length.iter().map(String::as_str).chain(self.medium).join(" ");
        if text.is_empty() { None } else { Some(text) }
    }

    /// Enough to find it in a rack: `3 m copper, serial EX17`.
    pub(crate) fn brief(&self) -> String {
        let serial = self.serial.as_ref().map(|serial| format!("serial {serial}"));
        self.build().into_iter().chain(serial).join(", ")
    }
}

/// Enough to order another: `3 m copper, Acme part DAC-30, serial EX17`.
impl fmt::Display for CablePart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let model = match (&self.vendor, &self.part_number) {
            (Some(vendor), Some(number)) => Some(format!("{vendor} part {number}")),
            (None, Some(number)) => Some(format!("part {number}")),
            (vendor, None) => vendor.clone(),
        };
        let serial = self.serial.as_ref().map(|serial| format!("serial {serial}"));
        f.write_str(&[self.build(), model, serial].into_iter().flatten().join(", "))
    }
}
