//! The ways in which ssh fails, whether hfilens ran it or its words were pasted.

/// Why ssh did not get in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "`SshError::explanation` says it")]
pub enum SshError {
    // The most telling first: behind a jump host, every failure ends in "Connection closed".
    KeyChanged,
    KeyUnknown,
    NoSuchHost,
    Refused,
    Unreachable,
    PermissionDenied,
    TimedOut,
    Dropped,
}

/// Who prints some words.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Speaker {
    OnlySsh,
    Anything,
}

const SIGNS: [(&str, SshError, Speaker); 18] = [
    ("IDENTIFICATION HAS CHANGED", SshError::KeyChanged, Speaker::OnlySsh),
    ("has changed and you have requested strict checking", SshError::KeyChanged, Speaker::OnlySsh),
    ("Host key verification failed", SshError::KeyUnknown, Speaker::OnlySsh),
    ("Could not resolve hostname", SshError::NoSuchHost, Speaker::OnlySsh),
    ("Name or service not known", SshError::NoSuchHost, Speaker::Anything),
    ("Connection refused", SshError::Refused, Speaker::Anything),
    ("No route to host", SshError::Unreachable, Speaker::Anything),
    ("Network is unreachable", SshError::Unreachable, Speaker::Anything),
    ("Permission denied (", SshError::PermissionDenied, Speaker::OnlySsh),
    ("Too many authentication failures", SshError::PermissionDenied, Speaker::OnlySsh),
    ("Access denied", SshError::PermissionDenied, Speaker::Anything),
    ("timed out during banner exchange", SshError::TimedOut, Speaker::OnlySsh),
    ("timed out", SshError::TimedOut, Speaker::Anything),
    ("command timeout", SshError::TimedOut, Speaker::Anything),
    ("exchange_identification", SshError::Dropped, Speaker::OnlySsh),
    ("Connection closed by", SshError::Dropped, Speaker::OnlySsh),
    ("Connection reset by", SshError::Dropped, Speaker::Anything),
    ("Session open refused by peer", SshError::Dropped, Speaker::OnlySsh),
];

impl SshError {
    /// What a line of ssh's or clush's standard error says.
    pub fn in_stderr(line: &str) -> Option<Self> {
        SIGNS.iter().find(|(words, ..)| line.contains(words)).map(|&(_, error, _)| error)
    }

    /// The same for a line that anything may have printed.
    pub fn in_paste(line: &str) -> Option<Self> {
        if line.starts_with("ssh: ") {
            return Some(Self::in_stderr(line).unwrap_or(Self::Unreachable));
        }
        let mut own = SIGNS.iter().filter(|&&(.., speaker)| speaker == Speaker::OnlySsh);
        own.find(|(words, ..)| line.contains(words)).map(|&(_, error, _)| error)
    }

    /// The cause, and what to do.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::KeyChanged => {
                "host key changed; if the node was reinstalled, remove the old key with `ssh-keygen -R`"
            }
            Self::KeyUnknown => "host key not known; connect once with ssh to check and accept it",
            Self::NoSuchHost => "no such host; check the name, or add it to your ssh config",
            Self::Refused => "connection refused; check that the node is up and runs sshd",
            Self::Unreachable => "unreachable; check that the node is up",
            Self::PermissionDenied => {
                "permission denied; check the user, and that your key or agent is loaded"
            }
            Self::TimedOut => "timed out; check whether the node is hung, or raise the timeout",
            Self::Dropped => {
                "connection dropped before login; lower the fan-out, or raise MaxStartups on the jump host"
            }
        }
    }
}
