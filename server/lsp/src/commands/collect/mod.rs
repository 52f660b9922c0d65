//! Collection. The client asks the questions and shows the answers; everything is checked, done and
//! put into words here.

mod outcome;
mod progress;
mod request;
mod run;

pub(super) use self::request::{check_folder, check_hosts, check_user};
pub(super) use self::run::{collect, mst_devices, stop};
