//! Finds and loads `counters_compiled.json` and `hfilens.toml`.

use std::fmt;
use std::path::{Path, PathBuf};

use hfilens_engine::{Catalog, Config, Hardware, SettingsError};

use crate::text::read_text;

/// The name of a user's catalogue.
pub const CATALOG_FILE: &str = "counters_compiled.json";
/// The name of the file of thresholds and suppressions.
pub const CONFIG_FILE: &str = "hfilens.toml";

/// A settings file that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsFault {
    /// The file.
    pub path: PathBuf,
    /// Counted from 1; `None` when the file could not be read at all.
    pub line: Option<usize>,
    /// The cause.
    pub message: String,
}

impl fmt::Display for SettingsFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.path.display(), self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for SettingsFault {}

/// What the command line says, which outranks any file.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    /// Used in place of the nearest `hfilens.toml`.
    pub config_file: Option<PathBuf>,
    /// See [`Config::hardware`].
    pub hardware: Option<Hardware>,
    /// See [`Config::tick_bytes`].
    pub tick_bytes: Option<f64>,
    /// See [`Config::interval_s`].
    pub interval_s: Option<f64>,
}

/// The catalogue, and how to find each input's configuration.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The catalogue in use.
    pub catalog: Catalog,
    /// What outranks `hfilens.toml`.
    pub overrides: Overrides,
}

impl Settings {
    /// The configuration from the nearest `hfilens.toml` in or above `input`.
    pub fn config_for(&self, input: &Path) -> Result<Config, SettingsFault> {
        let mut config = match self.overrides.config_file.clone().or_else(|| nearest_config(input))
        {
            Some(file) => load(&file, Config::from_toml)?,
            None => Config::default(),
        };
        config.hardware = self.overrides.hardware.or(config.hardware);
        config.tick_bytes = self.overrides.tick_bytes.or(config.tick_bytes);
        config.interval_s = self.overrides.interval_s;
        Ok(config)
    }
}

fn nearest_config(input: &Path) -> Option<PathBuf> {
    // The input may be a file, a member of an archive, or a folder that is yet to be made.
    let mut places = input.ancestors().flat_map(|place| Path::new(".").join(place).canonicalize());
    let folder = places.find(|place| place.is_dir())?;
    folder.ancestors().map(|folder| folder.join(CONFIG_FILE)).find(|file| file.is_file())
}

/// The built-in catalogue under `named`, or else under the `counters_compiled.json` in `root` if
/// there is one.
pub fn load_catalog(named: Option<&Path>, root: Option<&Path>) -> Result<Catalog, SettingsFault> {
    if let Some(file) = named {
        return load(file, Catalog::with_overrides);
    }
    match root.map(|root| root.join(CATALOG_FILE)) {
        Some(file) if file.is_file() => load(&file, Catalog::with_overrides),
        _ => Ok(Catalog::default()),
    }
}

fn load<T>(
    path: &Path,
    parse: impl Fn(&str) -> Result<T, SettingsError>,
) -> Result<T, SettingsFault> {
    let fault = |line, message| SettingsFault { path: path.to_owned(), line, message };
    let text = read_text(path).map_err(|error| fault(None, format!("{error:#}")))?;
    parse(&text).map_err(|error| fault(Some(error.line), error.message))
}
