//! The only join. It decides which node, which port and which moment each observation is of, and
//! whatever it cannot place becomes a problem.
//!
//! `nodes` gathers each node's observations, `ports` gives each its port, `moments` puts them in
//! order of time, and `build` makes the node of them. `compare` first pairs two sides' nodes.
//! `excerpt` leaves out what was not asked for. What fabric tools printed goes to `subnets`.

mod aliases;
mod bonds;
mod build;
mod cables;
mod compare;
mod excerpt;
mod moments;
mod nameless;
mod nodes;
mod ports;
mod remote;
mod share;
mod sittings;
mod subnets;

use hfilens_base::limits::MAX_HOSTS;
use hfilens_base::text::grouped;

use self::share::Gathered;
use self::subnets::{Harvest, Side};
use crate::model::{Excerpt, Fabric, HostFilter, Input, Node, Problem, ProblemKind};
use crate::parallel;

/// Joins the inputs: a host that is in several stands once, with its samples in order of time.
///
/// Inputs that hold the same counters of one host, with no date to put them in order, give that
/// host twice, and both are judged.
pub fn resolve(inputs: Vec<Input>) -> Fabric {
    resolve_excerpt(inputs, &Excerpt::default())
}

/// The same for some of the hosts, or some of the time.
pub fn resolve_excerpt(inputs: Vec<Input>, excerpt: &Excerpt) -> Fabric {
    resolve_beside(Fabric::default(), inputs, excerpt)
}

/// Adds the inputs to `fabric`, which has none of their hosts.
pub(crate) fn resolve_beside(
    mut fabric: Fabric,
    mut inputs: Vec<Input>,
    excerpt: &Excerpt,
) -> Fabric {
    let mut harvest = Harvest::default();
    harvest.take(&mut inputs, Side::Later);
    let mut problems = Vec::new();
    let mut gathered = nodes::gather(inputs, &mut problems);
    excerpt::apply(excerpt, &mut gathered, &mut problems);
    fabric.problems.append(&mut problems);
    fabric.excerpt = excerpt.clone();
    assemble(fabric, gathered, harvest)
}

/// Joins two collections, so that each host is judged on its changes from `earlier` to `later`.
pub fn resolve_since(earlier: Vec<Input>, later: Vec<Input>) -> Fabric {
    resolve_hosts_since(earlier, later, None)
}

/// The same for some of the hosts.
pub fn resolve_hosts_since(
    mut earlier: Vec<Input>,
    mut later: Vec<Input>,
    hosts: Option<HostFilter>,
) -> Fabric {
    let mut fabric =
        Fabric { excerpt: Excerpt { hosts, ..Excerpt::default() }, ..Fabric::default() };
    let problems = &mut fabric.problems;
    let mut harvest = Harvest::default();
    harvest.take(&mut later, Side::Later);
    harvest.take(&mut earlier, Side::Earlier);
    let mut earlier = nodes::gather(earlier, problems);
    let mut later = nodes::gather(later, problems);
    for side in [&mut earlier, &mut later] {
        excerpt::apply(&fabric.excerpt, side, problems);
    }
    let paired = compare::pair(earlier, later, problems);
    assemble(fabric, paired, harvest)
}

fn assemble(mut fabric: Fabric, gathered: Vec<Gathered>, harvest: Harvest) -> Fabric {
    let sources = fabric.nodes.iter().map(Node::source);
    let mut sources = sources.chain(gathered.iter().map(|node| node.latest().source.as_str()));
    if let Some(one_too_many) = sources.nth(MAX_HOSTS) {
        let message =
            format!("the input has more than the limit of {} hosts", grouped(MAX_HOSTS as u64));
        let problems = vec![Problem::of_kind(ProblemKind::Limit, one_too_many, message)];
        return Fabric { problems, ..Fabric::default() };
    }
    fabric.nodes.reserve_exact(gathered.len());
    for built in parallel::map(gathered, build::node) {
        fabric.nodes.extend(built.node);
        fabric.problems.extend(built.problems);
    }
    fabric.cables = cables::of(&fabric.nodes);
    fabric.subnets =
        subnets::assemble(harvest, &fabric.excerpt, &mut fabric.nodes, &mut fabric.problems);
    fabric
}
