//! The sizes past which input is refused.

/// One line of input.
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// One file, or one unpacked member of an archive.
pub const MAX_FILE_BYTES: u64 = 4 << 30;
/// One editor document, or one host's reply.
pub const MAX_DOCUMENT_BYTES: usize = 64 << 20;
/// One host list, or one input.
pub const MAX_HOSTS: usize = 100_000;
/// The ports of one host. An adapter in switchdev mode has one for each virtual function.
pub const MAX_PORTS: usize = 4096;
/// The sections of one input, each being one tool's output for one port, unit or driver.
pub const MAX_SECTIONS: usize = 500_000;
/// The ports that fabric tools list in one input, counting each once for every tool.
pub const MAX_FABRIC_PORTS: usize = 2_000_000;
/// The runs of fabric tools in one input. Each sample of a history looks at all before it.
pub const MAX_SWEEPS: usize = 20_000;
/// Archives inside archives.
pub const MAX_ARCHIVE_DEPTH: usize = 2;
