//! What the server holds between messages, and the changes to it.

mod contexts;
mod documents;
mod notifying;
mod shared;

pub(crate) use self::documents::Unanswered;
pub(crate) use self::shared::Shared;
