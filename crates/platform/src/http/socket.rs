//! What every WebSocket does alike: the handshake, a cap for each user, and noticing that the page, the session
//! or the server has gone.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::header;
use schemars::{JsonSchema, SchemaGenerator};
use serde::de::DeserializeOwned;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};

use super::context::{Ctx, Visitor};
use super::input::{Incoming, Input, InputShape, typed};
use super::output::Raw;
use crate::error::{Error, Result};
use crate::metrics::{OpenSocket, SocketKind};

/// Of each kind.
const MOST_PER_USER: usize = 50;
/// The library's default would cost 128 KB a socket.
const READ_BUFFER: usize = 4096;
/// How soon a vanished page, or a session that ran out of time, is noticed.
const CHECK_EVERY: Duration = Duration::from_secs(60);
const STALLED: Duration = Duration::from_secs(6);

/// A handshake from one of our own pages, or from a program, which sends no `Origin`.
pub struct Socket<T = ()> {
    pub params: T,
    upgrade: WebSocketUpgrade,
}

impl<T: DeserializeOwned + JsonSchema + Send + 'static> Input for Socket<T> {
    async fn read(incoming: Incoming) -> Result<Self> {
        let params = typed(incoming.address_values()?)?;
        let (mut parts, _) = incoming.request.into_parts();
        let text = |name| parts.headers.get(name).map(|value| value.to_str().unwrap_or_default());
        if text(header::ORIGIN)
            .is_some_and(|origin| origin.split_once("://").map(|(_, host)| host) != text(header::HOST))
        {
            return Err(Error::forbidden("不接受来自其他网站的连接"));
        }
        let upgrade = WebSocketUpgrade::from_request_parts(&mut parts, &()).await;
        let upgrade = upgrade.map_err(|_| Error::refused("此地址只接受 WebSocket 连接"))?;
        Ok(Self { params, upgrade })
    }

    fn shape(schemas: &mut SchemaGenerator) -> InputShape {
        InputShape::Fields(schemas.subschema_for::<T>())
    }
}

impl<T> Socket<T> {
    /// Answers the handshake, and has `serve` talk to the page.
    pub fn accept<F: Future<Output = ()> + Send + 'static>(
        self,
        ctx: &Ctx,
        kind: SocketKind,
        largest_frame: usize,
        serve: impl FnOnce(Peer) -> F + Send + 'static,
    ) -> Result<Raw> {
        let seat = ctx.app.state::<Seats>().take(kind, &ctx.user.id)?;
        let visitor = Visitor::clone(ctx);
        let upgrade = (self.upgrade.read_buffer_size(largest_frame.min(READ_BUFFER)))
            .max_frame_size(largest_frame)
            .max_message_size(largest_frame);
        Ok(Raw(upgrade.on_upgrade(move |socket| async move {
            let mut checks = interval_at(Instant::now() + CHECK_EVERY, CHECK_EVERY);
            checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
            let app = visitor.app.clone();
            let _counted = (seat, app.metrics().open_socket(kind));
            app.spawn(serve(Peer { visitor, socket, checks, was_heard: true, _counted }));
        })))
    }
}

/// Each of a user's open sockets holds a copy of that user's counter.
#[derive(Default)]
struct Seats(Mutex<HashMap<(SocketKind, String), Arc<()>>>);

impl Seats {
    fn take(&self, kind: SocketKind, user_id: &str) -> Result<Arc<()>> {
        let mut seats = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let counter = seats.entry((kind, user_id.to_owned())).or_default();
        if Arc::strong_count(counter) > MOST_PER_USER {
            return Err(Error::TooOften(format!("一个账号最多同时保持 {MOST_PER_USER} 个连接")));
        }
        Ok(counter.clone())
    }
}

/// The page at the other end.
pub struct Peer {
    /// Without the rights, which would go out of date, and keep old copies of every role and department in memory.
    pub visitor: Visitor,
    socket: WebSocket,
    checks: Interval,
    was_heard: bool,
    _counted: (Arc<()>, OpenSocket),
}

pub enum Heard<T> {
    FromPage(Utf8Bytes),
    FromServer(T),
}

impl Peer {
    /// The page's next text or what `server` gives, whichever comes first. None when the socket is to close.
    pub async fn hear<T>(&mut self, server: impl Future<Output = T>) -> Option<Heard<T>> {
        let mut server = pin!(server);
        loop {
            tokio::select! {
                () = self.visitor.app.shutdown().cancelled() => return None,
                news = &mut server => return Some(Heard::FromServer(news)),
                incoming = self.socket.recv() => {
                    self.was_heard = true;
                    if let Message::Text(text) = incoming?.ok()? {
                        return Some(Heard::FromPage(text));
                    }
                }
                // JeecgBoot's pages send no heartbeat, but every browser answers a ping.
                _ = self.checks.tick() => {
                    let is_alive = std::mem::take(&mut self.was_heard) && is_signed_in(&self.visitor).await;
                    if !(is_alive && self.send(Message::Ping(Default::default())).await) {
                        return None;
                    }
                }
            }
        }
    }

    /// False if the page has gone, or takes nothing in.
    pub async fn send(&mut self, message: Message) -> bool {
        matches!(timeout(STALLED, self.socket.send(message)).await, Ok(Ok(())))
    }

    pub async fn close(&mut self) {
        self.send(Message::Close(None)).await;
    }
}

pub async fn is_signed_in(visitor: &Visitor) -> bool {
    // Boxed, so that an idle socket does not carry the query's state.
    Box::pin(visitor.authenticate()).await.is_ok()
}
