//! The ids of `workspace/executeCommand`. They differ from the VS Code client's own, which start
//! with `hfi1stats.`.

pub(crate) const ANALYZE: &str = "hfilens.analyze";
pub(crate) const COMPARE: &str = "hfilens.compare";
pub(crate) const COLLECT: &str = "hfilens.collect";
pub(crate) const DROP_PORT1: &str = "hfilens.dropPort1";
pub(crate) const EARLIER_SNAPSHOTS: &str = "hfilens.earlierSnapshots";
pub(crate) const CHECK_HOSTS: &str = "hfilens.checkHosts";
pub(crate) const CHECK_USER: &str = "hfilens.checkUser";
pub(crate) const CHECK_FOLDER: &str = "hfilens.checkFolder";
pub(crate) const STOP_COLLECTING: &str = "hfilens.stopCollecting";
pub(crate) const MST_DEVICES: &str = "hfilens.mstDevices";
pub(crate) const FLEET: &str = "hfilens.fleet";
pub(crate) const LOCATE: &str = "hfilens.locate";
pub(crate) const DUMP_OF: &str = "hfilens.dumpOf";
pub(crate) const VERDICT: &str = "hfilens.verdict";
pub(crate) const GO_TO: &str = "hfilens.goTo";
pub(crate) const SHOW_CHANGES: &str = "hfilens.showChanges";
/// Released under this id. A dump with earlier snapshots goes back to their verdict, not to totals.
pub(crate) const STOP_COMPARING: &str = "hfilens.showTotals";
pub(crate) const RECOGNIZE: &str = "hfilens.recognize";
pub(crate) const TELL: &str = "hfilens.tell";

pub(crate) const ALL: &[&str] = &[
    ANALYZE,
    COMPARE,
    COLLECT,
    DROP_PORT1,
    EARLIER_SNAPSHOTS,
    CHECK_HOSTS,
    CHECK_USER,
    CHECK_FOLDER,
    STOP_COLLECTING,
    MST_DEVICES,
    FLEET,
    LOCATE,
    DUMP_OF,
    VERDICT,
    GO_TO,
    SHOW_CHANGES,
    STOP_COMPARING,
    RECOGNIZE,
    TELL,
];

// The client's own, for one that has prompts.
pub(crate) const ASK_AND_COMPARE: &str = "hfi1stats.compare";
pub(crate) const ASK_AND_COLLECT: &str = "hfi1stats.collect";
pub(crate) const ASK_FOR_SECONDS: &str = "hfi1stats.giveSeconds";
pub(crate) const LIST_FINDINGS: &str = "hfi1stats.showFindings";
