//! The fleet as a web page. `page` fills the templates, and `data` is what their script reads.

mod axis;
mod cables;
mod column;
mod data;
mod history;
mod map;
mod map_graph;
mod map_groups;
mod map_tiers;
mod page;
mod topics;

pub(super) use self::page::render;
