//! Judges a fleet. Where hosts have several dated dumps, it reads and judges one host at a time, so
//! that memory follows the ports and not the samples.

use std::collections::HashSet;
use std::path::PathBuf;

use hfilens_engine::internal::{Digest, Excerpt, fleet_with, resolve_excerpt};
use hfilens_engine::{Fleet, Input};
use rayon::prelude::*;

use crate::configs::{ConfigCache, Configs};
use crate::listing::{Earlier, Listed};
use crate::load::{Arguments, Files, Loaded};
use crate::packing::Progress;
use crate::pieces::Piece;
use crate::scanners::Scanners;
use crate::settings::{Settings, SettingsFault};
use crate::shelf::{self, Shelf};
use crate::uncollected;

/// What to judge.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// Files, folders and archives. `-` is standard input.
    pub paths: &'a [PathBuf],
    /// Whether what `collect` has kept of them counts too.
    pub earlier: Earlier,
    /// The hosts and the time.
    pub excerpt: &'a Excerpt,
}

/// A fleet, and what it was made of.
#[derive(Debug)]
pub struct Judged {
    /// The verdict.
    pub fleet: Fleet,
    /// Of a host with a history, its fabric has only the last sample.
    pub loaded: Loaded,
}

/// What one host's pieces come to.
struct OfHost {
    digest: Digest,
    /// What has to be joined with the other hosts' inputs.
    left: Vec<Input>,
}

/// Reads and judges all that is asked for.
pub fn judge_fleet(
    request: Request<'_>,
    settings: &Settings,
    progress: Progress<'_>,
) -> Result<Judged, SettingsFault> {
    let mut arguments = Arguments::list(request.paths, request.earlier, progress);
    let scanners = &Scanners::new(&settings.catalog);
    let shelf = shelf::read_or_shelve(&mut arguments, scanners, progress);
    let reading = Reading { files: &arguments.files, scanners, settings, excerpt: request.excerpt };
    let of_hosts = reading.each_host(&shelf, progress)?;

    let shelved = shelf.values().flatten().map(|piece| piece.file).collect();
    let mut rest = arguments.contents(&shelved, &settings.catalog);
    let reading = Reading { files: &arguments.files, scanners, settings, excerpt: request.excerpt };
    let mut digest = reading.join(&shelf, of_hosts, &mut rest.inputs);
    drop(shelf);

    let mut fabric = digest.resolve_with(rest.inputs, request.excerpt);
    rest.uncollected.retain(|failure| failure.is_within(request.excerpt));
    uncollected::add_problems(&mut fabric, Vec::new(), rest.uncollected);
    let mut loaded = Loaded { fabric, files: Files::default() };
    loaded.files.add_all(arguments);
    let fleet = fleet_with(&Configs::of(&loaded, settings)?.judge(), &loaded.fabric, digest);
    Ok(Judged { fleet, loaded })
}

#[derive(Clone, Copy)]
struct Reading<'a> {
    files: &'a [Listed],
    scanners: &'a Scanners<'a>,
    settings: &'a Settings,
    excerpt: &'a Excerpt,
}

impl Reading<'_> {
    /// In the order of the shelf.
    fn each_host(
        self,
        shelf: &Shelf,
        progress: Progress<'_>,
    ) -> Result<Vec<OfHost>, SettingsFault> {
        let configs = ConfigCache::new(self.settings);
        let hosts: Vec<_> = shelf.iter().collect();
        let judge = |(host, pieces): (&String, &Vec<Piece>)| {
            progress(pieces.iter().map(|piece| piece.length).sum(), 0);
            self.one_host(host, pieces, &configs)
        };
        hosts.into_par_iter().map(judge).collect()
    }

    fn one_host(
        self,
        host: &str,
        pieces: &[Piece],
        configs: &ConfigCache<'_>,
    ) -> Result<OfHost, SettingsFault> {
        let is_its_own = |input: &Input| {
            !input.has_sweeps()
                && input.host_keys().is_some_and(|all| all.iter().all(|key| key == host))
        };
        let (own, left): (Vec<_>, _) = self.read(pieces).into_iter().partition(is_its_own);
        let fabric = resolve_excerpt(own, self.excerpt);
        let mut of_sources = Vec::new();
        for source in fabric.sources() {
            let mut paths = pieces.iter().map(|piece| &self.files[piece.file].path);
            let path = paths.find(|path| path.to_string_lossy() == source);
            of_sources.push(configs.of_file(path.map_or(source.as_ref(), PathBuf::as_path))?);
        }
        let of_sources: Vec<_> = of_sources.iter().map(|config| &**config).collect();
        Ok(OfHost { digest: Digest::of(fabric, &of_sources), left })
    }

    fn read(self, pieces: &[Piece]) -> Vec<Input> {
        let mut scanner = self.scanners.own();
        pieces
            .iter()
            .map(|&piece| scanner.read_piece(&self.files[piece.file].path, piece))
            .collect()
    }

    /// A host that is also in an input which could not be cut must be judged with it. Its pieces
    /// are read again, into `rest`.
    fn join(self, shelf: &Shelf, of_hosts: Vec<OfHost>, rest: &mut Vec<Input>) -> Digest {
        let mut named = HashSet::new();
        let mut may_name_any = false;
        if !shelf.is_empty() {
            for input in rest.iter().chain(of_hosts.iter().flat_map(|host| &host.left)) {
                match input.host_keys() {
                    Some(hosts) => named.extend(hosts),
                    None => may_name_any = true,
                }
            }
        }
        let mut all = Digest::default();
        for ((host, pieces), OfHost { digest, mut left }) in shelf.iter().zip(of_hosts) {
            if may_name_any || named.contains(host) {
                rest.append(&mut self.read(pieces));
            } else {
                all.extend(digest);
                rest.append(&mut left);
            }
        }
        all
    }
}
