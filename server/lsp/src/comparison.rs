//! The earlier snapshot that a document is being compared with.

use std::sync::OnceLock;

use hfilens_engine::{Catalog, Input};
use ropey::Rope;
use tower_lsp_server::ls_types::Uri;

use crate::from_proto;

pub(crate) struct Comparison {
    pub(crate) earlier: Uri,
    /// The time between the two, for files without headers.
    pub(crate) seconds: Option<f64>,
    text: Option<HeldText>,
    inputs: OnceLock<Vec<Input>>,
}

/// The earlier snapshot, where its file may differ from it or come to.
#[derive(Clone)]
pub(crate) struct HeldText {
    /// What reports call it. It must differ from the later one's name.
    pub(crate) source: String,
    pub(crate) text: Rope,
}

impl Comparison {
    pub(crate) fn new(earlier: Uri, text: Option<HeldText>, seconds: Option<f64>) -> Self {
        Self { earlier, seconds, text, inputs: OnceLock::new() }
    }

    /// The same, to be read again with another catalogue.
    pub(crate) fn unread(&self) -> Self {
        Self::new(self.earlier.clone(), self.text.clone(), self.seconds)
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
