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
    /// For the labels that have no short form.
    by_label: FxHashMap<Box<[u8]>, usize>,
    by_short_label: FxHashMap<ShortLabel, usize>,
    pub(super) host_count: usize,
}

/// A label of 4 to 16 bytes, as its two ends, which may overlap. pdsh puts one on every line, and
/// a key of a fixed size is hashed and compared without a call or a loop.
#[derive(Debug, PartialEq, Eq, Hash)]
struct ShortLabel {
    ends: [u8; 16],
    length: usize,
}

impl ShortLabel {
    #[inline(always)]
    fn of(label: &[u8]) -> Option<Self> {
        match label.len() {
            4..8 => Some(Self::with_ends_of::<4>(label)),
            8..=16 => Some(Self::with_ends_of::<8>(label)),
            _ => None,
        }
    }

    #[inline(always)]
    fn with_ends_of<const BYTES: usize>(label: &[u8]) -> Self {
        let mut ends = [0; 16];
        ends[..BYTES].copy_from_slice(&label[..BYTES]);
        ends[8..8 + BYTES].copy_from_slice(&label[label.len() - BYTES..]);
        Self { ends, length: label.len() }
    }
}

impl Default for Streams {
    fn default() -> Self {
        Self {
            all: vec![Stream::default()],
            by_label: FxHashMap::default(),
            by_short_label: FxHashMap::default(),
            host_count: 0,
        }
    }
}

impl Streams {
    #[inline(always)]
    pub(super) fn find(&self, label: &[u8]) -> Option<usize> {
        match ShortLabel::of(label) {
            Some(short) => self.by_short_label.get(&short).copied(),
            None => self.by_label.get(label).copied(),
        }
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
        match ShortLabel::of(label.as_bytes()) {
            Some(short) => self.by_short_label.insert(short, self.all.len()),
            None => self.by_label.insert(label.as_bytes().into(), self.all.len()),
        };
        self.all.push(Stream::new(hosts, named_by, log.at.line + 1));
        self.all.len() - 1
    }

    /// Takes back the stream that was added last, under this label.
    pub(super) fn retract(&mut self, label: &str) {
        match ShortLabel::of(label.as_bytes()) {
            Some(short) => self.by_short_label.remove(&short),
            None => self.by_label.remove(label.as_bytes()),
        };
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
