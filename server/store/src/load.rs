//! Reads files, folders and standard input, on all cores.

use std::path::{Path, PathBuf};

use hfilens_engine::{Catalog, Fabric, Input, Problem, ProblemKind, resolve, resolve_since};
use rayon::prelude::*;

use crate::capture::Contents;
use crate::found::Found;
use crate::packing::Progress;
use crate::scan::Scanner;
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
    let contents = read(paths, catalog, progress, &mut files);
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
    let mut files = Files::default();
    let earlier = read(&[earlier.into()], catalog, progress, &mut files);
    let later = read(later, catalog, progress, &mut files);
    let mut fabric = resolve_since(earlier.inputs, later.inputs);
    uncollected::add_problems(&mut fabric, earlier.uncollected, later.uncollected);
    Loaded { fabric, files }
}

/// What one path holds, not yet joined.
pub fn read_inputs(path: &Path, catalog: &Catalog) -> Vec<Input> {
    let Contents { mut inputs, uncollected } =
        read(&[path.into()], catalog, &|_, _| (), &mut Files::default());
    for host in uncollected {
        inputs.push(Input::failed(host.problem(None), catalog));
    }
    inputs
}

fn read(
    paths: &[PathBuf],
    catalog: &Catalog,
    progress: Progress<'_>,
    files: &mut Files,
) -> Contents {
    let mut by_argument: Vec<Vec<Found>> = Vec::with_capacity(paths.len());
    let mut listed = Vec::new();
    for (argument, path) in paths.iter().enumerate() {
        let listing = listing::list(path);
        by_argument.push(listing.failures);
        listed.extend(listing.files.into_iter().map(|file| (argument, file)));
    }
    progress(0, listed.iter().map(|(_, file)| file.size).sum());

    let scans = listed
        .par_iter()
        .map_init(|| Scanner::new(catalog), |scanner, (_, file)| scanner.scan(file, progress));
    let scans: Vec<_> = scans.collect();
    for ((argument, file), mut found) in listed.into_iter().zip(scans) {
        if file.is_named || !found.is_empty() {
            files.add(file.path);
        }
        by_argument[argument].append(&mut found);
    }

    let mut all = Contents::default();
    for (path, found) in paths.iter().zip(by_argument) {
        let mut joined = capture::join(found, catalog);
        if joined.inputs.is_empty() && joined.uncollected.is_empty() {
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

    fn add(&mut self, path: PathBuf) {
        if path.to_str().is_none() {
            self.misspelled.push(path.clone());
        }
        self.all.push(path);
    }
}
