//! The only join. It decides which node, which port and which moment each observation is of, and
//! whatever it cannot place becomes a problem.
//!
//! `nodes` gathers each node's observations, `ports` gives each its port, `moments` puts them in
//! order of time, and `build` makes the node of them. `compare` first pairs two sides' nodes.
//! What fabric tools printed goes to `subnets`.

mod aliases;
mod bonds;
mod build;
mod cables;
mod compare;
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
use crate::model::{Fabric, Input, Problem, ProblemKind};
use crate::parallel;

/// Joins the inputs: a host that is in several stands once, with its samples in order of time.
///
/// Inputs that hold the same counters of one host, with no date to put them in order, give that
/// host twice, and both are judged.
pub fn resolve(mut inputs: Vec<Input>) -> Fabric {
    let mut problems = Vec::new();
    let mut harvest = Harvest::default();
    harvest.take(&mut inputs, Side::Later);
    let gathered = nodes::gather(inputs, &mut problems);
    assemble(gathered, harvest, problems)
}

/// Joins two collections, so that each host is judged on its changes from `earlier` to `later`.
pub fn resolve_since(mut earlier: Vec<Input>, mut later: Vec<Input>) -> Fabric {
    let mut problems = Vec::new();
    let mut harvest = Harvest::default();
    harvest.take(&mut later, Side::Later);
    harvest.take(&mut earlier, Side::Earlier);
    let earlier = nodes::gather(earlier, &mut problems);
    let later = nodes::gather(later, &mut problems);
    let paired = compare::pair(earlier, later, &mut problems);
    assemble(paired, harvest, problems)
}

fn assemble(gathered: Vec<Gathered>, harvest: Harvest, problems: Vec<Problem>) -> Fabric {
    let mut fabric =
        Fabric { problems, nodes: Vec::with_capacity(gathered.len()), ..Fabric::default() };
    if let Some(one_too_many) = gathered.get(MAX_HOSTS) {
        let message =
            format!("the input has more than the limit of {} hosts", grouped(MAX_HOSTS as u64));
        fabric.problems =
            vec![Problem::of_kind(ProblemKind::Limit, &one_too_many.latest().source, message)];
        return fabric;
    }
    for built in parallel::map(gathered, build::node) {
        fabric.nodes.extend(built.node);
        fabric.problems.extend(built.problems);
    }
    fabric.cables = cables::of(&fabric.nodes);
    fabric.subnets = subnets::assemble(harvest, &mut fabric.nodes, &mut fabric.problems);
    fabric
}
