//! `/vxeSocket`: a grid's rows as other people type and save them. Every frame is checked against the rights
//! that its sender and each receiver have at that moment.

mod frames;

use std::sync::Arc;

use axum::extract::ws::Message;
pub use frames::Happening;
use platform::http::output::Raw;
use platform::http::socket::{Heard, Peer, Socket};
use platform::metrics::SocketKind;
use platform::prelude::*;
use tokio::sync::broadcast::Receiver;

const LARGEST_FRAME: usize = 64 * 1024;

pub fn register(registry: &mut Registry) {
    registry
        .get("/vxeSocket/{userId}/{pageId}", SignedIn, "A WebSocket of changes to grids' rows", connect)
        .accept_cookie()
        .passive();
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct GridSocket {
    user_id: String,
    /// Narrows the frames to this record's. Without it come those of every record that the user may read.
    socket_key: Option<String>,
}

struct Connection {
    user_id: String,
    record_id: Option<String>,
    events: Receiver<Arc<Event>>,
}

async fn connect(ctx: Ctx, socket: Socket<GridSocket>) -> Result<Raw> {
    ctx.require_self(Some(&socket.params.user_id))?;
    let connection = Connection {
        // Before the handshake is answered, so that a page misses nothing that happens once it is connected.
        events: ctx.app.events().subscribe(),
        record_id: socket.params.socket_key.as_deref().map(|key| frames::split_key(key).0.to_owned()),
        user_id: ctx.user.id.clone(),
    };
    socket.accept(&ctx, SocketKind::Grid, LARGEST_FRAME, |mut peer| async move {
        if let Err(Error::Internal(cause)) = connection.serve(&mut peer).await {
            tracing::warn!("closing a grid's socket: {cause:#}");
        }
        peer.close().await;
    })
}

impl Connection {
    /// Ends with the peer, the session or the server. A page fetches its record again when it reconnects.
    async fn serve(mut self, peer: &mut Peer) -> Result<()> {
        while let Some(heard) = peer.hear(self.events.recv()).await {
            let outgoing = match heard {
                Heard::FromPage(text) => Vec::from_iter(frames::answer(&peer.visitor, &text).await?),
                Heard::FromServer(Ok(event)) if *event != Event::Missed => {
                    self.frames_for(&peer.visitor, &event).await?
                }
                Heard::FromServer(_) => break,
            };
            for message in outgoing {
                if !peer.send(message).await {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    async fn frames_for(&self, visitor: &Visitor, event: &Event) -> Result<Vec<Message>> {
        if matches!(event, Event::SessionsEnded(user_ids) if user_ids.contains(&self.user_id)) {
            visitor.authenticate().await?;
        }
        match Happening::within(event) {
            Some((record_id, text)) if self.record_id.as_deref().is_none_or(|wanted| wanted == record_id) => {
                frames::about(&visitor.authenticate().await?, record_id, serde_json::from_str(text)?).await
            }
            _ => Ok(Vec::new()),
        }
    }
}
