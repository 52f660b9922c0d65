//! Sends the notices, without keeping a handler waiting for the client.

use super::shared::Shared;
use crate::notices;

impl Shared {
    pub(crate) fn register(&self) {
        self.notify_in_turn(notices::register(self.client.clone(), self.state().abilities));
    }

    pub(super) fn refresh(&self) {
        self.notify_in_turn(notices::refresh(self.client.clone(), self.state().abilities));
    }

    pub(crate) fn refresh_lenses(&self) {
        self.notify_in_turn(notices::refresh_lenses(self.client.clone(), self.state().abilities));
    }

    /// Tells of the settings files that have been broken or mended since the last time.
    pub(super) fn report_faults(&self) {
        let mut state = self.state();
        let faults = state.workspace.faults.clone();
        let told = std::mem::replace(&mut state.told_faults, faults.clone());
        tokio::spawn(notices::report_faults(self.client.clone(), told, faults));
    }

    /// Registering and unregistering must not cross.
    fn notify_in_turn(&self, notice: impl Future<Output = ()> + Send + 'static) {
        let lane = self.notifying.clone();
        tokio::spawn(async move {
            let _turn = lane.lock().await;
            notice.await;
        });
    }
}
