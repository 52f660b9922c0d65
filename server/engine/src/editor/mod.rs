//! One open document, analysed: what an editor shows, in lines and byte columns.

mod diagnostics;
mod document;
mod earlier;
mod fabric;
mod folds;
mod hint;
mod hints;
mod hover;
mod hover_parts;
mod outline;
mod places;
mod recognition;
mod spots;
mod symbol;
mod tone;
mod tones;
mod verdicts;

pub use self::diagnostics::Diagnostic;
pub use self::document::{Document, Terms};
pub use self::earlier::Earlier;
pub use self::folds::Fold;
pub use self::hint::Hint;
pub use self::recognition::{Recognition, recognize};
pub use self::symbol::Symbol;
pub use self::tone::Tone;
pub use self::verdicts::{Pointer, Verdict, marked};
