//! Host names: lists of them, and telling them from paths.

mod expand;
mod fold;
mod name;

pub use self::expand::{HostListError, HostName, expand};
pub use self::fold::{fold, fold_to_paste};
pub use self::name::{
    DUMP_EXTENSIONS, TEXT_EXTENSIONS, family, from_path, may_be_same, natural_key, short,
    short_key, without_archive_extension, without_compression_extension,
};
