//! What surrounds a dump, handled once for every layout: times, host labels, banners, prompts and
//! errors. A line goes through the `intake` to the `router`, and the rest tell what it is.

mod banner;
mod failure;
mod intake;
mod label;
mod numbering;
mod prefix;
mod prompt;
mod router;
mod strange;
mod streams;
mod unread;

pub(super) use self::intake::Intake;
