//! `workspace/executeCommand`.

mod collect;
mod compare;
mod document;
mod drop_port;
mod fleet;
mod reports;
mod support;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, bail};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::command_ids::*;
use crate::state::Shared;

pub(crate) async fn run(
    shared: &Arc<Shared>,
    name: &str,
    arguments: Vec<Value>,
) -> anyhow::Result<Value> {
    let arguments = Arguments(arguments);
    match name {
        ANALYZE => document::analyze(shared, &arguments.get(0)?).await,
        DROP_PORT1 => drop_port::drop_port1(shared, &arguments.get(0)?).await,
        COMPARE => {
            compare::compare(shared, &arguments.get(0)?, arguments.get(1)?, arguments.get(2)?).await
        }
        EARLIER_SNAPSHOTS => compare::earlier_snapshots(shared, &arguments.get(0)?).await,
        CHECK_HOSTS => collect::check_hosts(&arguments.get(0)?),
        CHECK_USER => collect::check_user(&arguments.get::<String>(0)?),
        CHECK_FOLDER => {
            let folder: PathBuf = arguments.get(0)?;
            support::blocking(move || collect::check_folder(&folder)).await
        }
        STOP_COLLECTING => Ok(collect::stop(shared, &arguments.get::<String>(0)?)),
        MST_DEVICES => collect::mst_devices(&arguments.get(0)?).await,
        COLLECT if !arguments.0.first().is_some_and(Value::is_object) => {
            bail!(
                "this editor cannot ask for the hosts; run `hfilens collect HOSTS --out DIR` in a terminal"
            )
        }
        COLLECT => collect::collect(shared, arguments.get(0)?).await,
        FLEET => fleet::overview(shared, &arguments.get(0)?).await,
        LOCATE => fleet::locate(shared, &arguments.get(0)?, arguments.get(1)?).await,
        DUMP_OF => reports::dump_of(shared, &arguments.get(0)?).await,
        VERDICT => document::verdict(shared, &arguments.get(0)?).await,
        GO_TO => Ok(support::show(shared, arguments.get(0)?, arguments.get(1)?).await?.into()),
        SHOW_CHANGES => compare::show_changes(shared, &arguments.get(0)?, arguments.get(1)?).await,
        STOP_COMPARING => {
            shared.compare(&arguments.get(0)?, None);
            Ok(Value::Null)
        }
        RECOGNIZE => document::recognize(shared, &arguments.get(0)?, arguments.get(1)?).await,
        TELL => {
            support::tell(shared, &arguments.get::<String>(0)?).await;
            Ok(Value::Null)
        }
        _ => bail!("there is no command {name}"),
    }
}

struct Arguments(Vec<Value>);

impl Arguments {
    /// An argument that is left out reads as null.
    fn get<T: DeserializeOwned>(&self, place: usize) -> anyhow::Result<T> {
        T::deserialize(self.0.get(place).unwrap_or(&Value::Null))
            .with_context(|| format!("argument {} is wrong", place + 1))
    }
}
