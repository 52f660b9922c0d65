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
    /// If the earlier one was open, the text that the user saw, saved or not.
    open_text: Option<Rope>,
    inputs: OnceLock<Vec<Input>>,
}

impl Comparison {
    pub(crate) fn new(earlier: Uri, open_text: Option<Rope>, seconds: Option<f64>) -> Self {
        Self { earlier, seconds, open_text, inputs: OnceLock::new() }
    }

    /// The same, to be read again with another catalogue.
    pub(crate) fn unread(&self) -> Self {
        Self::new(self.earlier.clone(), self.open_text.clone(), self.seconds)
    }

    pub(crate) fn inputs(&self, catalog: &Catalog) -> &[Input] {
        self.inputs.get_or_init(|| {
            let source = from_proto::name(&self.earlier);
            match &self.open_text {
                Some(text) => vec![hfilens_engine::read_input(&text.to_string(), &source, catalog)],
                None => {
                    let path = from_proto::path(&self.earlier).unwrap_or_else(|| source.into());
                    hfilens_store::read_inputs(&path, catalog)
                }
            }
        })
    }
}
