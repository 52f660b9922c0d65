//! What surrounds a dump, handled once for every layout: host labels, banners, prompts and errors.

mod banner;
mod failure;
mod label;
mod prompt;
mod router;
mod unread;

pub(super) use self::router::Router;
