//! The tree-sitter grammar of `hfi1stats` output.
//!
//! Every line must end in a line break. After editing `grammar.js`, run `tree-sitter generate`
//! in this folder and commit `src/`.
//!
//! ```
//! let mut parser = tree_sitter::Parser::new();
//! parser.set_language(&tree_sitter_hfi1stats::LANGUAGE.into())?;
//! let tree = parser.parse("Port0,1:\n  TxPkt  5\n", None).unwrap();
//! assert_eq!(tree.root_node().to_sexp(), "(source_file (section (heading) (row (cell (name) (value)))))");
//! tree_sitter::Query::new(&tree.language(), tree_sitter_hfi1stats::HIGHLIGHTS_QUERY)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![allow(unsafe_code, reason = "the generated parser is C")]

use tree_sitter_language::LanguageFn;

unsafe extern "C" {
    fn tree_sitter_hfi1stats() -> *const ();
}

/// The grammar, for `tree_sitter::Parser::set_language`.
// SAFETY: the function is the one that tree-sitter generated for this grammar.
pub const LANGUAGE: LanguageFn = unsafe { LanguageFn::from_raw(tree_sitter_hfi1stats) };

/// Highlights for editors that colour with tree-sitter.
pub const HIGHLIGHTS_QUERY: &str = include_str!("../queries/highlights.scm");
