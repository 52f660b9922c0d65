//! One open document, analysed: what an editor shows, in lines and byte columns.

mod diagnostics;
mod document;
mod hints;
mod hover;
mod places;
mod spots;
mod structure;
mod tones;

pub use self::diagnostics::Diagnostic;
pub use self::document::Document;
pub use self::hints::Hint;
pub use self::structure::{Fold, Symbol};
pub use self::tones::Tone;
