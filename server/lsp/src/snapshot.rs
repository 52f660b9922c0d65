//! One version of an open document. Its tree and its analysis are made when first asked for, and
//! given up when a newer version comes.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use hfilens_base::limits::MAX_DOCUMENT_BYTES;
use hfilens_engine::internal::{Document, Terms, Vocabulary};
use hfilens_engine::{Catalog, Config};
use ropey::Rope;
use tower_lsp_server::ls_types::{Range, TextDocumentContentChangeEvent, Uri};
use tree_sitter::{InputEdit, Tree};

use crate::abilities::Abilities;
use crate::comparison::Comparison;
use crate::history::History;
use crate::{from_proto, syntax};

/// A tree takes many times the memory of its text, and gives only shape, most of which the analysis
/// has too. A larger document gets an empty one.
const MAX_TREE_BYTES: usize = 2 << 20;

/// All that an answer depends on besides the text.
#[derive(Clone, Default)]
pub(crate) struct Context {
    pub(crate) abilities: Abilities,
    pub(crate) catalog: Catalog,
    pub(crate) config: Arc<Config>,
    /// For each of its settings files that cannot be used, what is wrong and what follows.
    pub(crate) caveats: Vec<String>,
    pub(crate) comparison: Option<Comparison>,
    pub(crate) history: History,
    pub(crate) vocabulary: Arc<Vocabulary>,
}

impl Context {
    pub(crate) fn with_comparison(&self, comparison: Option<Comparison>) -> Self {
        let mut config = Config::clone(&self.config);
        config.interval_s = comparison.as_ref().and_then(|comparison| comparison.seconds);
        Self { config: Arc::new(config), comparison, ..self.clone() }
    }
}

/// A newer snapshot came before the work on this one was done.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outdated;

pub(crate) type Answer<T> = Result<T, Outdated>;

pub(crate) struct Snapshot {
    pub(crate) uri: Uri,
    pub(crate) version: i32,
    pub(crate) text: Rope,
    pub(crate) context: Context,
    is_outdated: AtomicBool,
    /// An earlier version's tree, with the edits since then applied.
    edited_tree: Option<Tree>,
    tree: OnceLock<Answer<Tree>>,
    analysis: OnceLock<Answer<Document>>,
}

impl Snapshot {
    pub(crate) fn new(uri: Uri, version: i32, text: Rope, context: Context) -> Self {
        Self {
            uri,
            version,
            text,
            context,
            is_outdated: AtomicBool::new(false),
            edited_tree: None,
            tree: OnceLock::new(),
            analysis: OnceLock::new(),
        }
    }

    pub(crate) fn with_context(&self, context: Context) -> Self {
        Self {
            edited_tree: self.latest_tree(),
            ..Self::new(self.uri.clone(), self.version, self.text.clone(), context)
        }
    }

    pub(crate) fn edited(&self, version: i32, changes: &[TextDocumentContentChangeEvent]) -> Self {
        let mut text = self.text.clone();
        let mut tree = self.latest_tree();
        for change in changes {
            let Some(range) = change.range else {
                text = Rope::from_str(&change.text);
                tree = None;
                continue;
            };
            let edit = replace(&mut text, range, &change.text);
            if let Some(tree) = &mut tree {
                tree.edit(&edit);
            }
        }
        Self {
            edited_tree: tree,
            ..Self::new(self.uri.clone(), version, text, self.context.clone())
        }
    }

    fn latest_tree(&self) -> Option<Tree> {
        match self.tree.get() {
            Some(Ok(tree)) => Some(tree.clone()),
            _ => self.edited_tree.clone(),
        }
    }

    /// Stops whatever is being worked out from this snapshot.
    pub(crate) fn mark_outdated(&self) {
        self.is_outdated.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_outdated(&self) -> bool {
        self.is_outdated.load(Ordering::Relaxed)
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.text.chars().all(char::is_whitespace)
    }

    /// Such a document is treated as empty, and gets one message.
    pub(crate) fn is_too_large(&self) -> bool {
        self.text.len_bytes() > MAX_DOCUMENT_BYTES
    }

    pub(crate) fn tree(&self) -> Answer<&Tree> {
        let tree = self.tree.get_or_init(|| {
            let should_stop = || self.is_outdated();
            let tree = if self.text.len_bytes() > MAX_TREE_BYTES {
                syntax::parse(&Rope::new(), None, should_stop)
            } else {
                syntax::parse(&self.text, self.edited_tree.as_ref(), should_stop)
            };
            tree.ok_or(Outdated)
        });
        tree.as_ref().map_err(|_| Outdated)
    }

    pub(crate) fn analysis(&self) -> Answer<&Document> {
        let analysis = self.analysis.get_or_init(|| {
            let goes_on = |_: &&str| !self.is_too_large() && !self.is_outdated();
            let document = self.analyze(self.text.chunks().take_while(goes_on));
            // It may be of only the start of the text.
            if self.is_outdated() { Err(Outdated) } else { Ok(document) }
        });
        analysis.as_ref().map_err(|_| Outdated)
    }

    pub(crate) fn finished_analysis(&self) -> Option<&Document> {
        self.analysis.get()?.as_ref().ok()
    }

    fn analyze<'a>(&self, text: impl IntoIterator<Item = &'a str>) -> Document {
        let Context { catalog, config, comparison, history, caveats, vocabulary, .. } =
            &self.context;
        let baseline = comparison.as_ref().map(|comparison| comparison.inputs(catalog));
        let earlier = |text_unix_s| history.before(text_unix_s, catalog);
        let vocabulary = Some(&**vocabulary);
        Document::new(
            text,
            &from_proto::name(&self.uri),
            Terms { catalog, config, baseline, earlier: Some(&earlier), caveats, vocabulary },
        )
    }
}

/// Changes the text, and returns the same change as a tree takes it.
fn replace(text: &mut Rope, range: Range, new_text: &str) -> InputEdit {
    let first = from_proto::byte(text, range.start);
    let second = from_proto::byte(text, range.end);
    let (start_byte, old_end_byte) = (first.min(second), first.max(second));
    let start_position = syntax::point(text, start_byte);
    let old_end_position = syntax::point(text, old_end_byte);

    let start = text.byte_to_char(start_byte);
    text.remove(start..text.byte_to_char(old_end_byte));
    text.insert(start, new_text);

    let new_end_byte = start_byte + new_text.len();
    InputEdit {
        start_byte,
        old_end_byte,
        new_end_byte,
        start_position,
        old_end_position,
        new_end_position: syntax::point(text, new_end_byte),
    }
}

#[cfg(test)]
mod tests {
    use hfilens_engine::internal::{Span, Tone};
    use hfilens_testkit::Node;
    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::test_runner::RngSeed;
    use tower_lsp_server::ls_types::Position;

    use super::*;

    const BEFORE_EDITS: &str =
        "# host : nœud😀\r\nUnit0:\r\n  RxICrcErr   3\r\nPort0,1:\r\n  TxPkt 5  RxPkt 6\r\n";
    /// What one edit inserts, as a regular expression.
    const TYPED: &str = "(Unit1:|TxPkt|# a: é| +|[0-9]+K?|\r\n|\n|\r|😀|\u{2028}|\u{c}){0,4}";

    fn seeded() -> ProptestConfig {
        ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            cases: 64,
            ..Default::default()
        }
    }

    fn open(text: &str) -> Snapshot {
        Snapshot::new("untitled:n1".parse().unwrap(), 0, Rope::from_str(text), Context::default())
    }

    fn nodes(snapshot: &Snapshot) -> Vec<(&'static str, std::ops::Range<usize>)> {
        let (mut nodes, mut pending) = (Vec::new(), vec![snapshot.tree().unwrap().root_node()]);
        while let Some(node) = pending.pop() {
            nodes.push((node.kind(), node.byte_range()));
            pending.extend(node.named_children(&mut node.walk()));
        }
        nodes
    }

    fn tones(snapshot: &Snapshot) -> Vec<(Span, Tone)> {
        snapshot.analysis().unwrap().tones(0..u32::MAX)
    }

    /// A heading, a name or a value.
    #[derive(Debug, PartialEq)]
    struct Piece {
        is_heading: bool,
        bytes: std::ops::Range<usize>,
    }

    fn pieces_by_tree(snapshot: &Snapshot) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (kind, bytes) in nodes(snapshot) {
            if matches!(kind, "heading" | "name" | "value") {
                pieces.push(Piece { is_heading: kind == "heading", bytes });
            }
        }
        pieces.sort_by_key(|piece| piece.bytes.start);
        pieces
    }

    fn pieces_by_scanner(snapshot: &Snapshot) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (span, tone) in tones(snapshot) {
            let line = snapshot.text.line_to_byte(span.line as usize);
            let bytes = line + span.start as usize..line + span.end as usize;
            pieces.push(Piece { is_heading: tone == Tone::Heading, bytes });
        }
        pieces
    }

    /// The bytes at which an edit can start or end.
    fn places_in(text: &str) -> Vec<usize> {
        let splits_crlf = |at: usize| text[..at].ends_with('\r') && text[at..].starts_with('\n');
        (0..=text.len()).filter(|&at| text.is_char_boundary(at) && !splits_crlf(at)).collect()
    }

    /// The protocol's own definition of a position, on a plain string.
    fn position(text: &str, byte: usize) -> Position {
        let before = text[..byte].replace("\r\n", "\n").replace('\r', "\n");
        let line = before.rsplit('\n').next().unwrap();
        Position::new(before.matches('\n').count() as u32, line.encode_utf16().count() as u32)
    }

    #[test]
    fn work_on_an_outdated_snapshot_is_given_up() {
        let snapshot = open(&Node::opa100("n1", 1, 1).dump());
        snapshot.mark_outdated();
        assert!(snapshot.tree().is_err());
        assert!(snapshot.analysis().is_err());
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn random_edits_equal_a_fresh_parse(
            edits in prop::collection::vec((any::<Index>(), 0..12_usize, TYPED), 1..25)
        ) {
            let mut model = String::from(BEFORE_EDITS);
            let mut snapshot = open(&model);
            for (version, (place, length, text)) in edits.into_iter().enumerate() {
                let places = places_in(&model);
                let first = place.index(places.len());
                let (start, end) = (places[first], places[(first + length).min(places.len() - 1)]);
                let range = Some(Range::new(position(&model, start), position(&model, end)));
                model.replace_range(start..end, &text);
                // Some versions are gone before anything has asked for their tree.
                if version % 3 != 0 {
                    snapshot.tree().unwrap();
                }
                let change = TextDocumentContentChangeEvent { range, range_length: None, text };
                snapshot = snapshot.edited(version as i32, &[change]);
            }
            let fresh = open(&model);
            prop_assert_eq!(snapshot.text.to_string(), model);
            prop_assert!(!fresh.tree().unwrap().root_node().has_error());
            prop_assert_eq!(nodes(&snapshot), nodes(&fresh));
            prop_assert_eq!(tones(&snapshot), tones(&fresh));
        }

        #[test]
        fn the_two_grammars_find_the_same_cells_and_sections(
            seed: u64, columns in 1..5_usize, is_cn5000: bool
        ) {
            let node =
                if is_cn5000 { Node::cn5000("n1", seed) } else { Node::opa100("n1", 1, seed) };
            let snapshot = open(&(node.header() + &node.in_columns(columns)));
            let by_scanner = pieces_by_scanner(&snapshot);
            prop_assert!(by_scanner.len() > 1000);
            prop_assert_eq!(pieces_by_tree(&snapshot), by_scanner);
        }
    }
}
