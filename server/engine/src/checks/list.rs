//! Every check, of ports and of cables.

use super::check::Check;
use super::{cable, port};
use crate::catalog::CheckName;

/// In the order of [`CheckName`].
pub(crate) fn all() -> impl Iterator<Item = &'static Check> {
    port::ALL.iter().chain(cable::ALL).copied()
}

/// The check of this name, in any letter case.
pub(crate) fn named(name: &str) -> Option<&'static Check> {
    let name: CheckName = name.parse().ok()?;
    all().find(|check| check.name == name)
}

#[cfg(test)]
mod tests {
    #[test]
    fn checks_are_listed_in_the_order_of_their_numbers() {
        for (place, check) in super::all().enumerate() {
            assert_eq!(check.name as usize, place);
        }
    }
}
