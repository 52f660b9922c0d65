//! The limits of the checks, and the values that a user has set for them.

/// A limit that `hfilens.toml` can change.
#[derive(Debug)]
pub(crate) struct Threshold {
    pub(crate) key: &'static str,
    pub(crate) default: f64,
    pub(crate) is_vendors: bool,
    pub(crate) meaning: &'static str,
}

impl Threshold {
    pub(super) const fn ours(key: &'static str, default: f64, meaning: &'static str) -> Self {
        Self { key, default, is_vendors: false, meaning }
    }

    pub(super) const fn vendors(key: &'static str, default: f64, meaning: &'static str) -> Self {
        Self { key, default, is_vendors: true, meaning }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Limits(Vec<(&'static Threshold, f64)>);

impl Limits {
    pub(crate) fn set(&mut self, threshold: &'static Threshold, value: f64) {
        self.0.push((threshold, value));
    }

    /// Several checks have a threshold of the same key, so one is known by its address.
    pub(crate) fn get(&self, threshold: &'static Threshold) -> f64 {
        match self.0.iter().find(|(known, _)| std::ptr::eq(*known, threshold)) {
            Some(&(_, value)) => value,
            None => threshold.default,
        }
    }
}
