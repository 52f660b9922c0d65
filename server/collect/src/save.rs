//! Turns one host's reply into its file, or its failure into a record.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use hfilens_base::hosts::{HostName, expand};
use hfilens_engine::{Catalog, Config, Reader};
use hfilens_store::{FailureRecord, History};

use crate::failure::{Cause, Failure};
use crate::outcome::Outcome;
use crate::reply::Reply;
use crate::section::Section;
use crate::snapshot;

/// What all the saves of one collection share.
pub(crate) struct Saver {
    /// `None` keeps each dump in its outcome.
    pub(crate) destination: Option<Destination>,
    /// A new one for each host would take longer than all the rest of its saving.
    reader: Mutex<Reader>,
    catalog: Catalog,
    config: Config,
}

pub(crate) struct Destination {
    pub(crate) folder: PathBuf,
    /// Where the files that are replaced go.
    pub(crate) history: History,
}

impl Saver {
    pub(crate) fn new(folder: Option<PathBuf>, catalog: &Catalog, config: &Config) -> Self {
        let destination =
            folder.map(|folder| Destination { history: History::new(&folder), folder });
        let reader = Mutex::new(Reader::new(catalog));
        Self { destination, reader, catalog: catalog.clone(), config: config.clone() }
    }

    /// Without a `host`, the reply is this machine's.
    pub(crate) fn save(&self, host: Option<HostName>, reply: Result<Reply, Failure>) -> Outcome {
        let host = match host {
            Some(host) => host.into(),
            None => own_name(reply.as_ref().ok()),
        };
        let mut sections =
            reply.iter().flat_map(|reply| &reply.samples).flat_map(|sample| &sample.sections);
        let needs_arming = sections.any(Section::is_unarmed_query);
        let attachment = reply.as_ref().ok().map(|reply| reply.attachment.clone());
        let mut outcome = match reply.and_then(|reply| self.try_to_save(&host, &reply)) {
            Ok(outcome) => outcome,
            Err(failure) => Outcome { host, failure: Some(failure), ..Outcome::default() },
        };
        outcome.needs_arming = needs_arming;
        outcome.attachment = attachment;
        if let Some(destination) = &self.destination
            && let Err(error) = update_record(&destination.folder, &outcome)
        {
            // Without the file's name, hosts that share the cause share one warning.
            let cause = error.root_cause();
            outcome.warnings.push(match outcome.failure {
                Some(_) => format!("the failure was not recorded, so reports omit it: {cause}"),
                None => format!("its .failed file is out of date; delete it: {cause}"),
            });
        }
        outcome
    }

    fn try_to_save(&self, host: &str, reply: &Reply) -> Result<Outcome, Failure> {
        let snapshot = {
            let mut reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
            snapshot::compose(host, reply, &mut reader, &self.catalog, &self.config)?
        };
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

/// Whoever reads the folder later must learn that the host failed.
fn update_record(folder: &Path, outcome: &Outcome) -> anyhow::Result<()> {
    let host = &outcome.host;
    match &outcome.failure {
        None => FailureRecord::remove(folder, host),
        // Cancelling says nothing of the host, so an earlier cause stands.
        Some(failure)
            if failure.cause == Cause::Cancelled && FailureRecord::exists(folder, host) =>
        {
            Ok(())
        }
        Some(failure) => {
            FailureRecord::new(host, &failure.cause.name(), &failure.message).save(folder)
        }
    }
}

/// It becomes a file's name, so it must be a valid host name. It is needed without a reply too:
/// many machines may save into one folder, and a machine's next dump must end its own record.
pub(crate) fn own_name(reply: Option<&Reply>) -> String {
    let name = match reply {
        Some(reply) => reply.hostname.clone(),
        None => node_name(),
    };
    match expand(&name).unwrap_or_default().pop() {
        Some(host) => host.into(),
        None => "localhost".into(),
    }
}

#[cfg(unix)]
fn node_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

#[cfg(not(unix))]
fn node_name() -> String {
    String::new()
}
