//! A port's kernel messages, as the parts of (20) ask for them.

use hfilens_base::text::plural;

use crate::model::{Event, Message, Stamp};

/// A port's messages, oldest first.
pub(super) struct Log<'a> {
    pub(super) messages: Vec<&'a Message>,
    /// In seconds since 1970.
    pub(super) recent_from: Option<f64>,
}

impl Log<'_> {
    pub(super) fn is_recent(&self, message: &Message) -> bool {
        match (message.stamp.and_then(Stamp::latest), self.recent_from) {
            (Some(time), Some(from)) => time.as_second() as f64 >= from,
            _ => true,
        }
    }

    pub(super) fn has_after(&self, place: usize, event: Event) -> bool {
        self.messages[place + 1..].iter().any(|later| later.event == event)
    }

    /// A sentence with the message, how often it came, and when.
    pub(super) fn quote(&self, message: &Message) -> String {
        let mut words = format!("The kernel logged `{}`", message.text);
        let times = self.messages.iter().filter(|other| other.text == message.text).count();
        if times > 1 {
            words += &format!(" {}", plural(times, "time"));
        }
        if let Some(stamp) = message.stamp {
            words += &format!("{} {stamp}", if times > 1 { ", last" } else { "" });
        }
        words + "."
    }
}
