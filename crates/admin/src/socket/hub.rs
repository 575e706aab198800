//! This node's open sockets, and the one subscriber that hands them the platform's events.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use platform::prelude::*;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::mpsc;

const MOST_WAITING_SIGNALS: usize = 128;

#[derive(Clone)]
pub enum Signal {
    Send(Utf8Bytes),
    CheckSession,
    /// Closes the socket. A page fetches everything again when it reconnects.
    Close,
}

#[derive(Default)]
pub struct Hub {
    by_user: Mutex<HashMap<String, Vec<mpsc::Sender<Signal>>>>,
}

/// A socket's place in the hub, given up when dropped.
pub struct Seat {
    pub signals: mpsc::Receiver<Signal>,
    hub: Arc<Hub>,
    user_id: String,
}

impl Hub {
    pub fn join(self: Arc<Self>, user_id: &str) -> Seat {
        let (sender, signals) = mpsc::channel(MOST_WAITING_SIGNALS);
        self.lock().entry(user_id.to_owned()).or_default().push(sender);
        Seat { signals, hub: self, user_id: user_id.to_owned() }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Vec<mpsc::Sender<Signal>>>> {
        self.by_user.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// To these users, or to everyone. Never waits: a socket that cannot keep up is dropped.
    fn signal(&self, user_ids: Option<&[String]>, signal: &Signal) {
        let deliver = |sockets: &mut Vec<mpsc::Sender<Signal>>| {
            sockets.retain(|socket| socket.try_send(signal.clone()).is_ok());
        };
        let mut by_user = self.lock();
        let Some(user_ids) = user_ids else { return by_user.values_mut().for_each(deliver) };
        for user_id in user_ids {
            by_user.get_mut(user_id).into_iter().for_each(deliver);
        }
    }

    fn take(&self, event: &Event) {
        let tell_all = |frame| self.signal(None, &Signal::Send(Utf8Bytes::from_static(frame)));
        match event {
            Event::Push { user_ids, frame } => self.signal(user_ids.as_deref(), &Signal::Send(frame.into())),
            Event::SessionsEnded(user_ids) => self.signal(Some(user_ids), &Signal::CheckSession),
            Event::DictionariesChanged => tell_all(r#"{"cmd":"dictionaries"}"#),
            Event::PreferencesChanged => tell_all(r#"{"cmd":"preferences"}"#),
            Event::RightsChanged => tell_all(r#"{"cmd":"rights"}"#),
            Event::Missed => self.signal(None, &Signal::Close),
            _ => {}
        }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.signals.close();
        let mut by_user = self.hub.lock();
        let Some(sockets) = by_user.get_mut(&self.user_id) else { return };
        sockets.retain(|socket| !socket.is_closed());
        if sockets.is_empty() {
            by_user.remove(&self.user_id);
        }
    }
}

pub async fn start(app: App) -> Result<()> {
    let (hub, mut events) = (app.state::<Hub>(), app.events().subscribe());
    app.spawn_until_shutdown(async move {
        loop {
            match events.recv().await {
                Ok(event) => hub.take(&event),
                Err(RecvError::Lagged(_)) => hub.signal(None, &Signal::Close),
                Err(RecvError::Closed) => return,
            }
        }
    });
    Ok(())
}
