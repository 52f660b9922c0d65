//! One file for each thing that the editor shows.

pub(crate) mod actions;
pub(crate) mod definition;
pub(crate) mod diagnostics;
pub(crate) mod folding;
pub(crate) mod hints;
pub(crate) mod hover;
pub(crate) mod lenses;
pub(crate) mod outline;
pub(crate) mod selection;
pub(crate) mod tokens;
pub(crate) mod verdict;
