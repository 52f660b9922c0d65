//! Turns one host's reply into its file.

use std::path::PathBuf;

use hfilens_base::hosts::{HostName, expand};
use hfilens_engine::{Catalog, Config};
use hfilens_store::History;

use crate::failure::{Cause, Failure};
use crate::outcome::Outcome;
use crate::reply::Reply;
use crate::snapshot;

/// What all the saves of one collection share.
pub(crate) struct Saver {
    /// `None` keeps each dump in its outcome.
    destination: Option<Destination>,
    catalog: Catalog,
    config: Config,
}

struct Destination {
    folder: PathBuf,
    /// Where the files that are replaced go.
    history: History,
}

impl Saver {
    pub(crate) fn new(folder: Option<PathBuf>, catalog: &Catalog, config: &Config) -> Self {
        let destination =
            folder.map(|folder| Destination { history: History::new(&folder), folder });
        Self { destination, catalog: catalog.clone(), config: config.clone() }
    }

    /// Without a `host`, the reply names it.
    pub(crate) fn save(&self, host: Option<HostName>, reply: Result<Reply, Failure>) -> Outcome {
        let host = match host.or_else(|| own_name(reply.as_ref().ok()?)) {
            Some(host) => host.into(),
            None => "localhost".to_owned(),
        };
        match reply.and_then(|reply| self.try_to_save(&host, &reply)) {
            Ok(outcome) => outcome,
            Err(failure) => Outcome { host, failure: Some(failure), ..Outcome::default() },
        }
    }

    fn try_to_save(&self, host: &str, reply: &Reply) -> Result<Outcome, Failure> {
        let snapshot = snapshot::compose(host, reply, &self.catalog, &self.config)?;
        let mut outcome = Outcome {
            host: host.into(),
            status: Some(snapshot.status),
            warnings: snapshot.warnings,
            ..Outcome::default()
        };
        let Some(Destination { folder, history }) = &self.destination else {
            outcome.text = Some(snapshot.text);
            return Ok(outcome);
        };
        let file = folder.join(format!("{host}.hfi1stats"));
        outcome.earlier = history
            .save(&file, &snapshot.text)
            .map_err(|error| Failure::new(Cause::NotSaved, &format!("{error:#}")))?;
        outcome.file = Some(file);
        Ok(outcome)
    }
}

/// It becomes a file's name, so it must be a valid host name.
fn own_name(reply: &Reply) -> Option<HostName> {
    expand(&reply.hostname).ok()?.pop()
}
