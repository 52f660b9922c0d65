//! What surrounds a dump, handled once for every layout: times, host labels, banners, prompts and
//! errors. A line goes through the `intake` to the `router`, or past it by one of the `shortcuts`,
//! and the rest tell what it is.

mod banner;
mod difference;
mod failure;
mod intake;
mod label;
mod numbering;
mod prefix;
mod prompt;
mod router;
mod seam;
mod shortcuts;
mod strange;
mod streams;
mod unread;
mod wrapped;

pub(super) use self::intake::Intake;
