//! Reads files, folders and standard input, on all cores.

use std::collections::HashSet;
use std::mem;
use std::ops::Range;
use std::path::{Path, PathBuf};

use hfilens_engine::internal::{Excerpt, resolve_hosts_since};
use hfilens_engine::{Catalog, Fabric, Input, Problem, ProblemKind, resolve};
use rayon::prelude::*;

use crate::capture::Contents;
use crate::found::Found;
use crate::listing::{Earlier, Listed, Listing};
use crate::packing::Progress;
use crate::scanners::Scanners;
use crate::{capture, listing, uncollected};

/// What some paths hold.
#[derive(Debug)]
pub struct Loaded {
    /// All of it, joined.
    pub fabric: Fabric,
    /// The files that it came from.
    pub files: Files,
}

/// Everything in these files, folders and archives. `-` is standard input.
pub fn load(paths: &[PathBuf], catalog: &Catalog, progress: Progress<'_>) -> Loaded {
    let mut files = Files::default();
    let contents = read(paths, &Scanners::new(catalog), progress, &mut files);
    let mut fabric = resolve(contents.inputs);
    uncollected::add_problems(&mut fabric, Vec::new(), contents.uncollected);
    Loaded { fabric, files }
}

/// The same for two collections, to be judged on the changes from `earlier` to `later`.
pub fn load_since(
    earlier: &Path,
    later: &[PathBuf],
    catalog: &Catalog,
    progress: Progress<'_>,
) -> Loaded {
    load_hosts_since(earlier, later, &Excerpt::default(), catalog, progress)
}

/// The same for the hosts of an excerpt.
pub fn load_hosts_since(
    earlier: &Path,
    later: &[PathBuf],
    excerpt: &Excerpt,
    catalog: &Catalog,
    progress: Progress<'_>,
) -> Loaded {
    let mut files = Files::default();
    let scanners = Scanners::new(catalog);
    let mut earlier = read(&[earlier.into()], &scanners, progress, &mut files);
    let mut later = read(later, &scanners, progress, &mut files);
    let mut fabric = resolve_hosts_since(earlier.inputs, later.inputs, excerpt.hosts.clone());
    for failures in [&mut earlier.uncollected, &mut later.uncollected] {
        failures.retain(|failure| failure.is_within(excerpt));
    }
    uncollected::add_problems(&mut fabric, earlier.uncollected, later.uncollected);
    Loaded { fabric, files }
}

/// What one path holds, not yet joined.
pub fn read_inputs(path: &Path, catalog: &Catalog) -> Vec<Input> {
    let Contents { mut inputs, uncollected } =
        read(&[path.into()], &Scanners::new(catalog), &|_, _| (), &mut Files::default());
    for host in uncollected {
        inputs.push(Input::failed(host.problem(None), catalog));
    }
    inputs
}

fn read(
    paths: &[PathBuf],
    scanners: &Scanners<'_>,
    progress: Progress<'_>,
    files: &mut Files,
) -> Contents {
    let mut arguments = Arguments::list(paths, Earlier::LeftOut, progress);
    let scans = arguments.files.par_iter().map(|file| scanners.own().scan(file, progress));
    arguments.found = scans.collect();
    let contents = arguments.contents(&HashSet::new(), scanners.catalog);
    files.add_all(arguments);
    contents
}

/// The files under some paths, on their way to being read.
pub(crate) struct Arguments {
    paths: Vec<Argument>,
    pub(crate) files: Vec<Listed>,
    /// What each file holds, once it has been read.
    pub(crate) found: Vec<Vec<Found>>,
    /// Whether each had anything to say.
    is_telling: Vec<bool>,
}

struct Argument {
    path: PathBuf,
    /// Indexes into the files.
    files: Range<usize>,
    failures: Vec<Found>,
}

impl Arguments {
    pub(crate) fn list(paths: &[PathBuf], earlier: Earlier, progress: Progress<'_>) -> Self {
        let mut all = Self {
            paths: Vec::new(),
            files: Vec::new(),
            found: Vec::new(),
            is_telling: Vec::new(),
        };
        for path in paths {
            let Listing { mut files, failures } = listing::list(path, earlier);
            let first = all.files.len();
            all.files.append(&mut files);
            all.paths.push(Argument {
                path: path.clone(),
                files: first..all.files.len(),
                failures,
            });
        }
        progress(0, all.files.iter().map(|file| file.size).sum());
        all
    }

    /// Takes what was found. `shelved` are the indexes of the files that are read elsewhere.
    pub(crate) fn contents(&mut self, shelved: &HashSet<usize>, catalog: &Catalog) -> Contents {
        let mut of_files = mem::take(&mut self.found);
        let mut all = Contents::default();
        for Argument { path, files, failures } in &mut self.paths {
            let mut found = mem::take(failures);
            for index in files.clone() {
                let mut own = mem::take(&mut of_files[index]);
                self.is_telling.push(
                    self.files[index].is_named || !own.is_empty() || shelved.contains(&index),
                );
                found.append(&mut own);
            }
            let mut joined = capture::join(found, catalog);
            let is_empty = joined.inputs.is_empty() && joined.uncollected.is_empty();
            if is_empty && !files.clone().any(|index| shelved.contains(&index)) {
                let problem = Problem::of_kind(
                    ProblemKind::NoCounters,
                    path.display().to_string(),
                    "no counter dumps were found in it",
                );
                joined.inputs.push(Input::failed(problem, catalog));
            }
            all.inputs.append(&mut joined.inputs);
            all.uncollected.append(&mut joined.uncollected);
        }
        all
    }
}

/// The files that had something to say.
#[derive(Debug, Default)]
pub struct Files {
    all: Vec<PathBuf>,
    /// Those whose path is not UTF-8, so that a source's name does not lead back to it.
    misspelled: Vec<PathBuf>,
}

impl Files {
    /// Each of them; `-` is standard input.
    pub fn paths(&self) -> &[PathBuf] {
        &self.all
    }

    /// The path that a source's name stands for. That of an archive's member goes through the
    /// archive.
    pub fn path_of(&self, source: &str) -> PathBuf {
        for path in &self.misspelled {
            match Path::new(source).strip_prefix(&*path.to_string_lossy()) {
                Ok(member) if member == "" => return path.clone(),
                Ok(member) => return path.join(member),
                Err(_) => {}
            }
        }
        source.into()
    }

    /// Once their contents have been taken.
    pub(crate) fn add_all(&mut self, arguments: Arguments) {
        for (file, is_telling) in arguments.files.into_iter().zip(arguments.is_telling) {
            if is_telling && file.path.to_str().is_none() {
                self.misspelled.push(file.path.clone());
            }
            if is_telling {
                self.all.push(file.path);
            }
        }
    }
}
