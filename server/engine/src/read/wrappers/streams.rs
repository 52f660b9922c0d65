//! The streams of an input, by the labels that name them.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::label;
use crate::read::log::Log;
use crate::read::stream::{NamedBy, Stream};

#[derive(Debug)]
pub(super) struct Streams {
    /// The first takes what no one claims.
    pub(super) all: Vec<Stream>,
    by_label: FxHashMap<Box<[u8]>, usize>,
    pub(super) host_count: usize,
}

impl Default for Streams {
    fn default() -> Self {
        Self { all: vec![Stream::default()], by_label: FxHashMap::default(), host_count: 0 }
    }
}

impl Streams {
    #[inline]
    pub(super) fn find(&self, label: &[u8]) -> Option<usize> {
        self.by_label.get(label).copied()
    }

    /// The host's stream, which is new if the host is.
    pub(super) fn of_host(&mut self, host: &str, named_by: NamedBy, log: &Log) -> usize {
        match self.find(host.as_bytes()) {
            Some(id) => id,
            None => self.add(host, vec![host.into()], named_by, log),
        }
    }

    /// The same for a list, if it is one. It is expanded only once, since it may stand for thousands.
    pub(super) fn of_list(&mut self, list: &str, log: &Log) -> Option<usize> {
        match self.find(list.as_bytes()) {
            Some(id) => Some(id),
            None => Some(self.add(list, label::expand(list)?, NamedBy::Label, log)),
        }
    }

    pub(super) fn add(
        &mut self,
        label: &str,
        hosts: Vec<Arc<str>>,
        named_by: NamedBy,
        log: &Log,
    ) -> usize {
        self.host_count += hosts.len();
        self.by_label.insert(label.as_bytes().into(), self.all.len());
        self.all.push(Stream::new(hosts, named_by, log.at.line + 1));
        self.all.len() - 1
    }

    /// Takes back the stream that was added last, under this label.
    pub(super) fn retract(&mut self, label: &str) {
        self.by_label.remove(label.as_bytes());
        self.host_count -= self.all.pop().map_or(0, |stream| stream.hosts.len());
    }
}

impl Index<usize> for Streams {
    type Output = Stream;

    fn index(&self, id: usize) -> &Stream {
        &self.all[id]
    }
}

impl IndexMut<usize> for Streams {
    fn index_mut(&mut self, id: usize) -> &mut Stream {
        &mut self.all[id]
    }
}
