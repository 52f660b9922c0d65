//! The tree-sitter tree of a document: its shape, never its meaning.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use ropey::Rope;
use tree_sitter::{ParseOptions, ParseState, Parser, Point, Tree};

/// `old` is the tree of an earlier version, with the edits since then applied. `None` once
/// `should_stop` holds.
pub(crate) fn parse(
    text: &Rope,
    old: Option<&Tree>,
    should_stop: impl Fn() -> bool,
) -> Option<Tree> {
    let mut parser = Parser::new();
    parser
        .set_language(&tree_sitter_hfi1stats::LANGUAGE.into())
        .expect("the grammar matches the library");
    // The grammar wants every line ended, the last too.
    let mut chunk_at = |byte: usize, _: Point| match byte.cmp(&text.len_bytes()) {
        Ordering::Less => {
            let (chunk, start, ..) = text.chunk_at_byte(byte);
            &chunk.as_bytes()[byte - start..]
        }
        Ordering::Equal => b"\n",
        Ordering::Greater => b"",
    };
    let mut on_progress = |_: &ParseState| {
        if should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let options = ParseOptions::new().progress_callback(&mut on_progress);
    parser.parse_with_options(&mut chunk_at, old, Some(options))
}

pub(crate) fn point(text: &Rope, byte: usize) -> Point {
    let row = text.byte_to_line(byte);
    Point { row, column: byte - text.line_to_byte(row) }
}
