//! One open document, analysed: what an editor shows, in lines and byte columns.

mod diagnostics;
mod document;
mod folds;
mod hints;
mod hover;
mod outline;
mod places;
mod recognition;
mod spots;
mod tones;
mod verdicts;

pub use self::diagnostics::Diagnostic;
pub use self::document::{Document, Terms};
pub use self::folds::Fold;
pub use self::hints::Hint;
pub use self::outline::Symbol;
pub use self::recognition::{Recognition, recognize};
pub use self::tones::Tone;
pub use self::verdicts::{Pointer, Verdict, marked};
