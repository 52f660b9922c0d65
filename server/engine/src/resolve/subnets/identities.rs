//! Which port each mention is of. Tools give the node's GUID, the port's, both, or only a LID.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::names::is_from_the_factory;
use crate::model::{Gear, Mention, Sighting, Survey, Sweep, SweepTool, SweptPort};

/// Indexes into the survey's ports.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub(super) port: usize,
    pub(super) far: Option<usize>,
}

/// All that iblinkinfo says of a far end.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Handle {
    lid: Option<u32>,
    number: u32,
    description: Option<Arc<str>>,
}

impl Handle {
    fn of(port: &Mention) -> Self {
        Self { lid: port.lid, number: port.number, description: port.description.clone() }
    }
}

/// Adds the sweep's ports to the survey, and says where each sighting's are.
pub(super) fn place(sweep: &Sweep, survey: &mut Survey) -> Vec<Placed> {
    if sweep.tool == SweepTool::IbTraffic {
        learn_node_guids(sweep, survey);
    }
    let mut guidless = Guidless::default();
    let mut placed = Vec::with_capacity(sweep.sightings.len());
    for sighting in &sweep.sightings {
        placed.push(Placed { port: enter(&sighting.port, survey, &mut guidless), far: None });
    }

    let mut rows = None;
    for (index, sighting) in sweep.sightings.iter().enumerate() {
        let Some(far) = &sighting.far else { continue };
        let mut own_row = None;
        if far.guid().is_none() {
            own_row = rows.get_or_insert_with(|| Rows::of(sweep)).of_far_end(&sighting.port, far);
        }
        placed[index].far = Some(match own_row {
            Some(row) => placed[row].port,
            None => enter(far, survey, &mut guidless),
        });
    }
    placed
}

fn enter(mention: &Mention, survey: &mut Survey, guidless: &mut Guidless) -> usize {
    let known = match mention.guid() {
        Some(_) => survey.find(mention),
        None => guidless.find(mention, survey),
    };
    let place = known.unwrap_or(survey.ports.len());
    if known.is_none() {
        survey.ports.push(SweptPort { id: mention.clone(), ..SweptPort::default() });
    }
    let id = &mut survey.ports[place].id;
    // One tool may have been run with a node-name map, and another without.
    if mention.description.is_some()
        && id.description != mention.description
        && id.description.as_deref().is_some_and(is_from_the_factory)
    {
        id.description = None;
    }
    id.fill_from(mention);
    for guid in mention.guids() {
        survey.by_guid.entry((guid, mention.number)).or_insert(place);
    }
    place
}

/// The survey's ports by LID and number, for mentions without a GUID. `None` where several share them.
#[derive(Default)]
struct Guidless {
    by_lid: FxHashMap<(u32, u32), Option<usize>>,
    /// How many of the survey's ports are listed.
    listed: usize,
}

impl Guidless {
    fn find(&mut self, mention: &Mention, survey: &Survey) -> Option<usize> {
        for (place, port) in survey.ports.iter().enumerate().skip(self.listed) {
            if let Some(lid) = port.id.lid {
                let entry = self.by_lid.entry((lid, port.id.number));
                entry.and_modify(|only| *only = None).or_insert(Some(place));
            }
        }
        self.listed = survey.ports.len();
        *self.by_lid.get(&(mention.lid?, mention.number))?
    }
}

/// Indexes into a sweep's sightings, for finding the row of a far end that has no GUID.
#[derive(Default)]
struct Rows {
    /// `None` where several share a handle, as ports with the factory's name and no LID do.
    by_port: FxHashMap<Handle, Option<usize>>,
    /// Those that share one, by their own end and their far end.
    by_link: FxHashMap<[Handle; 2], usize>,
}

impl Rows {
    fn of(sweep: &Sweep) -> Self {
        let mut rows = Self::default();
        for (row, sighting) in sweep.sightings.iter().enumerate() {
            let entry = rows.by_port.entry(Handle::of(&sighting.port));
            entry.and_modify(|only| *only = None).or_insert(Some(row));
        }
        for (row, sighting) in sweep.sightings.iter().enumerate() {
            let own = Handle::of(&sighting.port);
            if rows.by_port[&own].is_none()
                && let Some(far) = &sighting.far
            {
                rows.by_link.entry([own, Handle::of(far)]).or_insert(row);
            }
        }
        rows
    }

    /// Among rows that share a handle, it is the one that points back.
    fn of_far_end(&self, near: &Mention, far: &Mention) -> Option<usize> {
        let far = Handle::of(far);
        match *self.by_port.get(&far)? {
            Some(only) => Some(only),
            None => self.by_link.get(&[far, Handle::of(near)]).copied(),
        }
    }
}

/// `ibqueryerrors --counters` gives an adapter's node GUID, where other tools may have given only
/// its port's. A name that no other adapter has ties the two.
fn learn_node_guids(sweep: &Sweep, survey: &mut Survey) {
    let lacks_one =
        |port: &SweptPort| port.id.node_guid.is_none() && port.id.gear != Some(Gear::Switch);
    let unknown = survey.ports.iter().positions(lacks_one);
    let by_name = unknown.into_group_map_by(|&place| {
        let id = &survey.ports[place].id;
        (id.description.clone(), id.number)
    });
    for Sighting { port, .. } in &sweep.sightings {
        if let Some(guid) = port.node_guid
            && port.description.is_some()
            && survey.find(port).is_none()
            && let Some(&[only]) =
                by_name.get(&(port.description.clone(), port.number)).map(Vec::as_slice)
            && survey.ports[only].id.node_guid.is_none()
        {
            survey.ports[only].id.node_guid = Some(guid);
            survey.by_guid.insert((guid, port.number), only);
        }
    }
}
