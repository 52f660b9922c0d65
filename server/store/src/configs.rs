//! Gives each host the `hfilens.toml` nearest to its file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use hfilens_engine::{Config, Judge};

use crate::load::Loaded;
use crate::settings::{Settings, SettingsFault};

/// The configurations of all that was loaded.
#[derive(Debug, Default)]
pub struct Configs<'a> {
    /// One for each folder that has a host's latest sample.
    of_folders: Vec<Config>,
    /// Each source, and an index into `of_folders`.
    sources: Vec<(&'a str, usize)>,
    fallback: Config,
}

impl<'a> Configs<'a> {
    /// Finds and reads them.
    pub fn of(loaded: &'a Loaded, settings: &Settings) -> Result<Self, SettingsFault> {
        let mut configs = Self::default();
        let mut places = HashMap::new();
        for source in loaded.fabric.sources() {
            let mut folder = loaded.files.path_of(source);
            folder.pop();
            let place = *places.entry(folder.clone()).or_insert(configs.of_folders.len());
            if place == configs.of_folders.len() {
                configs.of_folders.push(settings.config_for(&folder)?);
            }
            configs.sources.push((source, place));
        }
        // A file that was asked for by name is wrong or right whatever was read.
        if configs.sources.is_empty() && settings.overrides.config_file.is_some() {
            configs.fallback = settings.config_for(Path::new(""))?;
        }
        Ok(configs)
    }

    /// A judge that applies them.
    pub fn judge(&self) -> Judge<'_> {
        let mut judge = Judge::new(&self.fallback);
        for &(source, place) in &self.sources {
            judge = judge.with_config_for(source, &self.of_folders[place]);
        }
        judge
    }
}

/// The same, for hosts that are judged one at a time, on several threads.
pub(crate) struct ConfigCache<'a> {
    settings: &'a Settings,
    of_folders: Mutex<HashMap<PathBuf, Arc<Config>>>,
}

impl<'a> ConfigCache<'a> {
    pub(crate) fn new(settings: &'a Settings) -> Self {
        Self { settings, of_folders: Mutex::default() }
    }

    pub(crate) fn of_file(&self, file: &Path) -> Result<Arc<Config>, SettingsFault> {
        let folder = file.parent().unwrap_or(file);
        let mut known = self.of_folders.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(config) = known.get(folder) {
            return Ok(config.clone());
        }
        let config = Arc::new(self.settings.config_for(folder)?);
        known.insert(folder.into(), config.clone());
        Ok(config)
    }
}
