//! Cuts XML into its tags, as its lines come.
//!
//! A snapshot has millions of elements, nearly all of them one number on a line of its own. General
//! parsers pull their input, and give four events for each; this is pushed to, and gives one.

/// No tag and no value of a snapshot is longer.
const MAX_UNFINISHED_BYTES: usize = 1 << 16;
/// A snapshot has six levels.
const MAX_DEPTH: usize = 64;

/// Each text is a slice of the line that was given, unless its element began on an earlier one.
pub(super) enum Tag<'a> {
    /// An element that holds others. `attributes` is all that follows its name.
    Start {
        name: &'a [u8],
        attributes: &'a [u8],
    },
    /// A whole element that holds only text.
    Leaf {
        name: &'a [u8],
        attributes: &'a [u8],
        text: &'a [u8],
    },
    End,
    /// With what is wrong.
    Malformed(String),
}

#[derive(Debug, Default)]
pub(super) struct Tags {
    /// The start of an element whose end has not come.
    unfinished: Vec<u8>,
    /// The names of the open elements, outermost first.
    open: Vec<Vec<u8>>,
}

impl Tags {
    pub(super) fn is_in_an_element(&self) -> bool {
        !self.unfinished.is_empty()
    }

    #[inline(always)]
    pub(super) fn feed(&mut self, line: &[u8], take: &mut impl FnMut(Tag<'_>)) {
        if self.unfinished.is_empty() {
            let rest = self.scan(line, take);
            self.unfinished.extend_from_slice(rest);
            return;
        }
        let mut whole = std::mem::take(&mut self.unfinished);
        whole.extend_from_slice(line);
        match self.scan(&whole, take) {
            rest if rest.len() > MAX_UNFINISHED_BYTES => {
                take(Tag::Malformed("an element never ends".into()))
            }
            rest => self.unfinished = rest.to_vec(),
        }
    }

    /// Returns what is left of an element that goes on in the next line.
    #[inline(always)]
    fn scan<'t>(&mut self, mut text: &'t [u8], take: &mut impl FnMut(Tag<'_>)) -> &'t [u8] {
        while let Some(start) = position(text, b'<') {
            text = &text[start..];
            if text.starts_with(b"<!--") {
                let Some(end) = memchr::memmem::find(text, b"-->") else { return text };
                text = &text[end..];
                continue;
            }
            let Some(end) = position(text, b'>') else { return text };
            let (inside, after) = (&text[1..end], &text[end + 1..]);
            text = match inside {
                [b'/', name @ ..] => {
                    take(self.close(name.trim_ascii_end()));
                    after
                }
                [b'?' | b'!', ..] | [.., b'/'] => after,
                _ => match self.open(inside, after, take) {
                    Some(rest) => rest,
                    None => return text,
                },
            };
        }
        &[]
    }

    /// Returns what follows, or `None` if the element's text goes on in the next line.
    #[inline(always)]
    fn open<'t>(
        &mut self,
        inside: &[u8],
        after: &'t [u8],
        take: &mut impl FnMut(Tag<'_>),
    ) -> Option<&'t [u8]> {
        let (name, attributes) = inside.split_at(position(inside, b' ').unwrap_or(inside.len()));
        let (text, next) = after.split_at(position(after, b'<').unwrap_or(after.len()));
        if let [b'<', b'/', closing @ ..] = next
            && let Some([b'>', rest @ ..]) = closing.strip_prefix(name)
        {
            take(Tag::Leaf { name, attributes, text });
            return Some(rest);
        }
        if !text.trim_ascii().is_empty() && position(next, b'>').is_none() {
            return None;
        }
        if self.open.len() >= MAX_DEPTH {
            take(Tag::Malformed("its elements are never closed".into()));
            return Some(&[]);
        }
        self.open.push(name.to_vec());
        take(Tag::Start { name, attributes });
        Some(after)
    }

    fn close(&mut self, name: &[u8]) -> Tag<'static> {
        let open = self.open.pop().unwrap_or_default();
        if open == name {
            return Tag::End;
        }
        let (name, open) = (String::from_utf8_lossy(name), String::from_utf8_lossy(&open));
        Tag::Malformed(format!("`</{name}>` stands where `</{open}>` should"))
    }
}

/// Over a few bytes, a plain loop is quicker than memchr.
#[inline(always)]
fn position(text: &[u8], wanted: u8) -> Option<usize> {
    text.iter().position(|&byte| byte == wanted)
}

/// The value of `name="value"` among a tag's attributes.
pub(super) fn attribute<'a>(attributes: &'a [u8], name: &str) -> Option<&'a str> {
    let mut rest = str::from_utf8(attributes).ok()?;
    loop {
        let (key, after) = rest.split_once('=')?;
        let after = after.trim_start();
        let quote = after.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        let (value, after) = after[1..].split_once(quote)?;
        if key.trim() == name {
            return Some(value);
        }
        rest = after;
    }
}

/// Decimal, or hexadecimal after `0x`.
pub(super) fn number(text: &[u8]) -> Option<u64> {
    let text = str::from_utf8(text.trim_ascii()).ok()?;
    match text.strip_prefix("0x") {
        Some(hex) => u64::from_str_radix(hex, 16).ok(),
        None => text.parse().ok(),
    }
}
