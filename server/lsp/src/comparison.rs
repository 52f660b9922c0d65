//! The earlier snapshot that a document is being compared with.

use std::sync::{Arc, OnceLock};

use hfilens_engine::{Catalog, Input};
use ropey::Rope;
use tower_lsp_server::ls_types::Uri;

use crate::from_proto;

/// Its clones share what has been read.
#[derive(Clone)]
pub(crate) struct Comparison {
    /// The time between the two, for files without headers.
    pub(crate) seconds: Option<f64>,
    earlier: Uri,
    text: Option<HeldText>,
    inputs: Arc<OnceLock<Vec<Input>>>,
}

/// The earlier snapshot, where its file may differ from it or come to.
#[derive(Clone)]
pub(crate) struct HeldText {
    /// What reports call it. It must differ from the later one's name.
    pub(crate) source: String,
    pub(crate) text: Rope,
}

impl Comparison {
    pub(crate) fn new(earlier: Uri, text: Option<HeldText>) -> Self {
        Self { seconds: None, earlier, text, inputs: Arc::default() }
    }

    /// The same over this time, if one is given.
    pub(crate) fn over(mut self, seconds: Option<f64>) -> Self {
        if seconds.is_some_and(|seconds| seconds > 0.0) {
            self.seconds = seconds;
        }
        self
    }

    /// The same, to be read again with another catalogue.
    pub(crate) fn unread(&self) -> Self {
        Self { inputs: Arc::default(), ..self.clone() }
    }

    pub(crate) fn inputs(&self, catalog: &Catalog) -> &[Input] {
        self.inputs.get_or_init(|| match &self.text {
            Some(HeldText { source, text }) => {
                vec![hfilens_engine::read_input(&text.to_string(), source, catalog)]
            }
            None => hfilens_store::read_inputs(from_proto::name(&self.earlier).as_ref(), catalog),
        })
    }
}
