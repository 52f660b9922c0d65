//! The workspace's folders, and the catalogue and `hfilens.toml` that apply at each place.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use hfilens_engine::{Catalog, Config};
use hfilens_store::{CATALOG_FILE, CONFIG_FILE, Overrides, Settings, SettingsFault};

#[derive(Default)]
pub(crate) struct Workspace {
    pub(crate) roots: Vec<PathBuf>,
    /// The `catalog` setting: a path, which may be relative to a root.
    pub(crate) named_catalog: Option<String>,
    /// The files that cannot be used, each once.
    pub(crate) faults: Vec<SettingsFault>,
    /// For the roots that have their own.
    catalogs: Vec<(PathBuf, LoadedCatalog)>,
    /// The first root's, which serves every other place.
    main_catalog: LoadedCatalog,
    /// Each `hfilens.toml` that the client has told of. They are checked even with no dump open.
    config_files: BTreeSet<PathBuf>,
}

#[derive(Clone, Default)]
struct LoadedCatalog {
    /// The built-in one, if the file is broken.
    catalog: Catalog,
    fault: Option<SettingsFault>,
}

/// The settings at one place. The built-in ones stand in for a file that is broken.
pub(crate) struct LocalSettings {
    pub(crate) catalog: Catalog,
    pub(crate) config: Config,
    pub(crate) faults: Vec<SettingsFault>,
}

impl Workspace {
    pub(crate) fn note_file(&mut self, path: PathBuf) {
        if path.ends_with(CONFIG_FILE) {
            self.config_files.insert(path);
        }
    }

    /// Reads the catalogues again, and looks for broken files.
    pub(crate) fn reload(&mut self) {
        self.faults.clear();
        self.reload_catalogs();
        let places: Vec<_> = self.roots.iter().chain(&self.config_files).cloned().collect();
        for place in places {
            self.settings_at(Some(&place));
        }
    }

    fn reload_catalogs(&mut self) {
        let named = self.named_catalog.clone().filter(|path| !path.is_empty());
        let name = named.as_deref().unwrap_or(CATALOG_FILE);
        self.catalogs.clear();
        self.main_catalog = LoadedCatalog::default();
        for (index, root) in self.roots.clone().into_iter().enumerate() {
            if root.join(name).is_file() {
                let catalog = self.load_catalog(&root.join(name));
                if index == 0 {
                    self.main_catalog = catalog.clone();
                }
                self.catalogs.push((root, catalog));
            }
        }
        // A file that was asked for by name must be somewhere.
        if named.is_some() && self.catalogs.is_empty() {
            let root = self.roots.first().cloned().unwrap_or_default();
            self.main_catalog = self.load_catalog(&root.join(name));
        }
    }

    fn load_catalog(&mut self, file: &Path) -> LoadedCatalog {
        match hfilens_store::load_catalog(Some(file), None) {
            Ok(catalog) => LoadedCatalog { catalog, fault: None },
            Err(fault) => {
                self.note_fault(&fault);
                LoadedCatalog { catalog: Catalog::default(), fault: Some(fault) }
            }
        }
    }

    pub(crate) fn settings_at(&mut self, place: Option<&Path>) -> LocalSettings {
        let LoadedCatalog { catalog, fault } = self.catalog_for(place).clone();
        let mut local =
            LocalSettings { catalog, config: Config::default(), faults: Vec::from_iter(fault) };
        let Some(place) = place else { return local };
        let settings = Settings { catalog: local.catalog.clone(), overrides: Overrides::default() };
        match settings.config_for(place) {
            Ok(config) => local.config = config,
            Err(fault) => {
                self.note_fault(&fault);
                local.faults.push(fault);
            }
        }
        local
    }

    pub(crate) fn catalog_at(&self, place: Option<&Path>) -> Catalog {
        self.catalog_for(place).catalog.clone()
    }

    /// That of the innermost root that holds `place` and has one.
    fn catalog_for(&self, place: Option<&Path>) -> &LoadedCatalog {
        let holds_it = |root: &Path| place.is_some_and(|place| place.starts_with(root));
        let around = self.catalogs.iter().filter(|(root, _)| holds_it(root));
        match around.max_by_key(|(root, _)| root.components().count()) {
            Some((_, catalog)) => catalog,
            None => &self.main_catalog,
        }
    }

    fn note_fault(&mut self, fault: &SettingsFault) {
        if !self.faults.contains(fault) {
            self.faults.push(fault.clone());
        }
    }
}
